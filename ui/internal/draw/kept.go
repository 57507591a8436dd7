package draw

import "gioui.org/op"

// Kept is a drawing that is built once and replayed until its key changes.
// Gio then keeps its outlines on the GPU, so long as it moves by whole pixels only.
type Kept[Key comparable] struct {
	ops   op.Ops
	call  op.CallOp
	key   Key
	built bool
}

// Add replays the drawing into ops, first calling build if the key is new.
// One Kept must not be given two keys in one frame.
func (k *Kept[Key]) Add(ops *op.Ops, key Key, build func(*op.Ops)) {
	if !k.built || k.key != key {
		k.ops.Reset()
		macro := op.Record(&k.ops)
		build(&k.ops)
		k.call, k.key, k.built = macro.Stop(), key, true
	}
	k.call.Add(ops)
}
