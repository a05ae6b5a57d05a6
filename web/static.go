package web

import (
	"net/http"
	"regexp"
	"strconv"

	"github.com/labstack/echo/v4"

	"bridge/static"
)

// acceptsGzipPattern matches gzip in Accept-Encoding, unless its weight is zero.
var acceptsGzipPattern = regexp.MustCompile(`(?i)\bgzip\s*(,|$|;\s*q=(1|0\.0*[1-9]))`)

// serveStatic sends a static file. A request with another release's hash gets this release's file, so that pages work
// during a rolling upgrade. That response is not cacheable, since its content does not match the hash.
func serveStatic(c echo.Context) error {
	request, header := c.Request(), c.Response().Header()
	file := static.Lookup(request.URL.Path)
	if file == nil {
		return echo.ErrNotFound
	}
	if file.Path == request.URL.Path {
		header.Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	}
	header.Set(echo.HeaderVary, echo.HeaderAcceptEncoding)
	body := file.Content
	if file.Gzipped != nil && acceptsGzipPattern.MatchString(request.Header.Get(echo.HeaderAcceptEncoding)) {
		header.Set(echo.HeaderContentEncoding, "gzip")
		body = file.Gzipped
	}
	header.Set(echo.HeaderContentLength, strconv.Itoa(len(body)))
	return c.Blob(http.StatusOK, file.ContentType, body)
}
