lmaze --style python --trace
