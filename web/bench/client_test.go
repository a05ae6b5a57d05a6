package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"bridge/web/webtest"
)

// browserHeaders are sent with every request.
const browserHeaders = "Host: game.test\r\nSec-Fetch-Site: same-origin\r\n" +
	"Accept-Language: ko-KR,ko;q=0.9,en-US;q=0.8,en;q=0.7\r\nAccept-Encoding: gzip, deflate, br, zstd\r\n"

// request describes a browser's HTTP request, and the expected status of its response.
type request struct {
	path           string
	cookies        string // cookies is the value of the Cookie header.
	form           string // form is the URL-encoded body. It is empty for a GET.
	fromScript     bool   // fromScript adds the Prefer header, which requests the page instead of a redirect.
	expectedStatus int
}

// client is one keep-alive connection. It avoids http.Client, which would use more CPU time than the server under test.
type client struct {
	conn      net.Conn
	reader    *bufio.Reader
	header    http.Header  // header holds the headers of the last response.
	body      bytes.Buffer // body holds the body of the last response.
	bodyBytes int          // bodyBytes is the total size of all response bodies.
}

func dialServer(t testing.TB, server *webtest.Process) *client {
	t.Helper()
	conn, err := net.Dial("tcp", server.Addr)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(5*time.Minute)))
	return &client{conn: conn, reader: bufio.NewReader(conn)}
}

// roundTrip sends r and reads the response. It returns an error if the status is not r.expectedStatus.
func (c *client) roundTrip(r request) error {
	if _, err := c.conn.Write(r.encode()); err != nil {
		return err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != r.expectedStatus {
		return fmt.Errorf("%s %s: got status %d, expected %d", r.path, r.form, response.StatusCode, r.expectedStatus)
	}
	c.body.Reset()
	_, err = c.body.ReadFrom(response.Body)
	c.header, c.bodyBytes = response.Header, c.bodyBytes+c.body.Len()
	return err
}

func (r request) encode() []byte {
	method, headers := http.MethodGet, browserHeaders
	if r.form != "" {
		method = http.MethodPost
		headers += fmt.Sprintf("Origin: http://game.test\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n", len(r.form))
	}
	if r.fromScript {
		headers += "Prefer: return=representation\r\n"
	}
	if r.cookies != "" {
		headers += "Cookie: " + r.cookies + "\r\n"
	}
	return fmt.Appendf(nil, "%s %s HTTP/1.1\r\n%s\r\n%s", method, r.path, headers, r.form)
}
