package web

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBinary_LinksNoTestLibraries(t *testing.T) {
	output, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "bridge").Output()
	require.NoError(t, err)
	importPaths := strings.Fields(string(output))
	require.Contains(t, importPaths, "bridge/web")
	for _, importPath := range importPaths {
		assert.NotRegexp(t, `testify|goquery|cascadia|chromedp|webtest`, importPath)
	}
}
