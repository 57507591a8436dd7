package mistaken

func big() int { return 1 << 40 }
