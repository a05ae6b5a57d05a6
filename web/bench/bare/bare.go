// Bare responds to every request with a constant cookie and a constant 2 KB page. It measures the baseline overhead of
// a net/http server.
package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"bridge/web/bench/reference"
)

func main() {
	page := fmt.Appendf(nil, "%-2048s", `<main data-phase="crossing"></main>`)
	cookie := "state=" + strings.Repeat("0", 128) + "; Path=/; HttpOnly; SameSite=Lax"
	reference.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Set-Cookie", cookie)
		_, _ = w.Write(page)
	}))
}
