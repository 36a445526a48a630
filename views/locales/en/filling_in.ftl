button-skip = Skip
