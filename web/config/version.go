package config

import (
	"cmp"
	"runtime/debug"
)

// Version returns the tag or commit that the Go toolchain recorded in the binary, or "(devel)".
func Version() string {
	var version string
	if info, ok := debug.ReadBuildInfo(); ok {
		version = info.Main.Version
	}
	return cmp.Or(version, "(devel)")
}
