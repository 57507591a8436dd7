package draw

// Cache remembers what recent frames have used. The zero value is ready.
type Cache[Key comparable, Value any] struct {
	recent, older map[Key]Value
	built         int
}

// Get returns the value for a key, calling build if it is not remembered.
func (c *Cache[Key, Value]) Get(key Key, build func() Value) Value {
	value, ok := c.recent[key]
	if ok {
		return value
	}
	if value, ok = c.older[key]; !ok {
		value = build()
		c.built++
	}
	if c.recent == nil {
		c.recent = map[Key]Value{}
	}
	c.recent[key] = value
	return value
}

// sweepAfter is how many new values may gather, as a clock or score counts on.
const sweepAfter = 32

// Sweep forgets what has gone unused since the sweep before. It is called
// between frames, so what is on screen is never dropped.
func (c *Cache[Key, Value]) Sweep() {
	if c.built >= sweepAfter {
		clear(c.older)
		c.recent, c.older, c.built = c.older, c.recent, 0
	}
}
