package art

// Burrow draws the hedgehog's home in the cell centred on the origin: an
// arched hole in a turfed bank, dark by day and lamplit at dusk.
func (b *Brush) Burrow() {
	if b.Dusk {
		b.Glow(0, 12, 92, 66)
	}
	b.Oval(0, 37, 56, 9)
	b.Fill(b.Shadow)
	b.Inked(b.Earth, func() {
		b.Shape(Outline{{-54, 37, 5}, {-46, -42, 56}, {46, -42, 56}, {54, 37, 5}})
	})
	b.Inked(b.HedgeLight, func() { b.Puff(0, -33, 36, 12, 9, 0.25*Turn, 0.2) })
	b.Swollen(5, b.doorway)
	b.Fill(b.Wood)
	b.doorway()
	b.Fill(b.Hole)
	b.Shape(Outline{{-17, 33}, {-17, -3, 18}, {17, -3, 18}, {17, 33}})
	b.Fill(b.HoleDepth)
	b.Inked(b.Stone, func() { b.Slab(-27, 35, 27, 42, 5) })
	b.Flowers([]Spot{{-17, -37, 6.5}, {17, -36, 5}, {2, -41, 5.5}})
	b.Toadstool(43, 41, 0.95)
	b.Tufts([]Spot{{-45, 41, 11}}, b.HedgeLight)
}

func (b *Brush) doorway() {
	b.Shape(Outline{{-26, 33}, {-26, -14, 26}, {26, -14, 26}, {26, 33}})
}
