from paradox_desk.cli.main import main

main()
