import sys

from poker.cli.main import main

sys.exit(main())
