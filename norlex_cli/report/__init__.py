"""Reports as files: `page` is the frame of every HTML report, and the rest is their content."""
