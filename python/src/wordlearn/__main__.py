from wordlearn._launcher import main

main()
