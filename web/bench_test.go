package web

import (
	"bytes"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/domain"
	"bridge/web/webtest"
)

// discardWriter is a ResponseWriter with minimal overhead. It records only the status and the body size.
type discardWriter struct {
	header       http.Header
	status, size int
}

func (w *discardWriter) Header() http.Header         { return w.header }
func (w *discardWriter) WriteHeader(status int)      { w.status = status }
func (w *discardWriter) Write(b []byte) (int, error) { w.size += len(b); return len(b), nil }

// BenchmarkHandler measures one move request without the network, for profiling. The benchmarks in web/bench measure
// every request type against the compiled binary.
func BenchmarkHandler(b *testing.B) {
	for code, solution := range map[string]string{webtest.CodeUDU: "UDU", webtest.LongBridgeCode: webtest.LongBridgeSolution} {
		b.Run(strconv.Itoa(len(solution))+" columns", func(b *testing.B) {
			server := newTestServer(b, nil)
			client := server.newClientAtStart()
			for range domain.MaxHistoryEntries {
				client.SubmitField("size", "3")
				client.WinGame()
			}
			client.StartGame(code)
			midpoint := len(solution) / 2
			form := []byte("move=" + solution[midpoint:midpoint+1] + "&page-lang=ko&turn=" + client.SendInputs(solution[:midpoint]).Field("turn"))
			request := http.Request{Method: http.MethodPost, Host: "game.test", Header: http.Header{
				"Accept-Language": {"ko-KR,ko;q=0.9,en-US;q=0.8,en;q=0.7"},
				"Content-Type":    {"application/x-www-form-urlencoded"},
				"Cookie":          {client.CookieHeader()},
				"Prefer":          {"return=representation"},
				"Origin":          {"http://game.test"},
				"Sec-Fetch-Site":  {"same-origin"},
			}}
			var response discardWriter
			b.ReportAllocs()
			for b.Loop() {
				response = discardWriter{header: http.Header{}}
				request := request // The handler modifies the request.
				request.URL, request.Body = &url.URL{Path: "/move"}, io.NopCloser(bytes.NewReader(form))
				server.handler.ServeHTTP(&response, &request)
			}
			assert.Equal(b, http.StatusOK, response.status, "status")
			b.ReportMetric(float64(response.size), "HTML-B")
		})
	}
}
