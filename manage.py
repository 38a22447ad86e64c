#!/usr/bin/env python
from clearfield.cli import main

if __name__ == "__main__":
    main()
