// Package static embeds the style sheet, the script and the images. `make generate` builds the style sheet and the
// script into the bundle directory, from the sources in style, images and script.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"path"
	"regexp"
	"strings"
)

//go:embed bundle icon.svg *.png
var embeddedFS embed.FS

// PathPrefix is the URL path under which the files are served.
const PathPrefix = "/static/"

// File is an embedded static file.
type File struct {
	Path        string // Path includes a hash of Content, so that browsers can cache the file indefinitely.
	ContentType string
	Content     []byte
	Gzipped     []byte // Gzipped is nil for a format that is already compressed.
}

// The files that pages reference.
var (
	Style     = newGzippedFile("bundle/style.css", "text/css; charset=utf-8")
	Script    = newGzippedFile("bundle/script.js", "text/javascript; charset=utf-8")
	Icon      = newGzippedFile("icon.svg", "image/svg+xml")
	TouchIcon = newFile("touch.png", "image/png")
	Preview   = newFile("preview.png", "image/png")
	Files     = []*File{Style, Script, Icon, TouchIcon, Preview}
)

var hashedPathPattern = regexp.MustCompile(`^(.+\.)[0-9a-f]+(\.\w+)$`)

// Lookup returns the file for urlPath, or nil. It ignores the content hash, so it also matches a path from another
// release.
func Lookup(urlPath string) *File {
	match := hashedPathPattern.FindStringSubmatch(urlPath)
	for _, file := range Files {
		if match != nil && strings.HasPrefix(file.Path, match[1]) && strings.HasSuffix(file.Path, match[2]) {
			return file
		}
	}
	return nil
}

func newFile(name, contentType string) *File {
	content := must(embeddedFS.ReadFile(name))
	hash := sha256.Sum256(content)
	stem, extension, _ := strings.Cut(path.Base(name), ".")
	return &File{Path: fmt.Sprintf("%s%s.%x.%s", PathPrefix, stem, hash[:4], extension), ContentType: contentType, Content: content}
}

func newGzippedFile(name, contentType string) *File {
	file := newFile(name, contentType)
	var gzipped bytes.Buffer
	writer := must(gzip.NewWriterLevel(&gzipped, gzip.BestCompression))
	must(writer.Write(file.Content))
	must(0, writer.Close())
	file.Gzipped = gzipped.Bytes()
	return file
}

// must returns value, or panics if err is not nil. The files are embedded, so an error would occur in every test run.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
