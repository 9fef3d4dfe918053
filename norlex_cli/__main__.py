from norlex_cli import main

main()
