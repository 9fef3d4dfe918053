from norlex_core.cli import main

main()
