package mistaken

func call() { onlyForMacs() }
