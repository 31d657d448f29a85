lmaze --style cpp
