"""`python -m hantei`."""

from hantei.cli import main

if __name__ == "__main__":
    main()
