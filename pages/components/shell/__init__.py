"""What is around every page: the sidebar, the address, jobs and messages."""
