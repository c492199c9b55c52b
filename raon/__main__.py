"""`python -m raon`."""

from raon.cli import main

if __name__ == "__main__":
    main()
