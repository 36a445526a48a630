name-unprintable = ⚠ No font on my computer has { $characters }, so a diploma could not print the name of { $player }. Install a font such as Noto and restart me, or respell the name under /players.
