package assets

// Licences is the full text of every licence.
func Licences() string { return "" }
