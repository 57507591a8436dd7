// Package greedy would give an Android app two permissions.
package greedy

import (
	_ "log/syslog"

	_ "gioui.org/app/permission/camera"
)
