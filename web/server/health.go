package server

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

// HealthPath is the path at which the handler must respond with status 200 for [CheckHealth] to succeed.
const HealthPath = "/healthz"

const healthTimeout = 3 * time.Second

// CheckHealth requests HealthPath from the server that listens on addr, and returns an error unless the status is 200.
// It is built in because a scratch container image has no curl.
func CheckHealth(ctx context.Context, addr string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+DialAddr(addr)+HealthPath, http.NoBody)
	if err != nil {
		return fmt.Errorf("health check of %q failed: %w", addr, err)
	}
	client := http.Client{Transport: &http.Transport{}, Timeout: healthTimeout} // The zero Transport ignores HTTP_PROXY.
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("health check failed: %w", err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("health check failed: GET %s returned status %d, expected 200", request.URL, response.StatusCode)
	}
	return nil
}
