oxdfs --all
