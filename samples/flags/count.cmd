oxdfs --count
