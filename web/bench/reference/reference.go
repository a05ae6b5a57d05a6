// Package reference runs the reference servers that the benchmarks compare the game with.
package reference

import (
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
)

// Serve runs handler with net/http's defaults until the process is killed. Like the game, it listens on BRIDGE_ADDR and
// logs a start line, so that the benchmarks start all three servers in the same way.
func Serve(handler http.Handler) {
	listener, err := net.Listen("tcp", os.Getenv("BRIDGE_ADDR"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Fprintf(os.Stderr, "msg=started open=http://%s/ listen=%[1]s\n", listener.Addr())
	log.Fatal(http.Serve(listener, handler))
}
