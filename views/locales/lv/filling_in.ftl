button-skip = Izlaist
