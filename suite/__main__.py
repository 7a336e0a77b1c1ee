from clinsuite.cli import main

main()
