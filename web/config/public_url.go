package config

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/idna"
)

// PublicURL is the base URL at which players reach the game.
type PublicURL struct {
	Origin      string // Origin is serialized as in a browser's Origin header. It is empty if -url is not set.
	BasePath    string // BasePath is the escaped path, with a leading and a trailing slash.
	RoutePrefix string // RoutePrefix is the unescaped path without the trailing slash, for matching request paths.
}

const urlHint = "use a URL such as https://example.org/bridge/"

var (
	defaultPorts = map[string]uint64{"http": 80, "https": 443}

	// idnaProfile converts a host name to ASCII as the WHATWG URL Standard specifies.
	idnaProfile      = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false))
	asciiHostPattern = regexp.MustCompile(`^[a-z0-9._-]+$`)
)

// parsePublicURL validates publicURL, and normalizes its origin as a browser does, because the CSRF check compares it
// with the Origin header byte for byte.
func parsePublicURL(publicURL setting) (PublicURL, error) {
	if publicURL.getTrimmedValue() == "" {
		return PublicURL{BasePath: "/"}, nil
	}
	u, err := parseBaseURL(publicURL.getTrimmedValue())
	if err != nil {
		return PublicURL{}, publicURL.wrapError(err, urlHint)
	}
	host, err := normalizeHost(u)
	if err != nil {
		return PublicURL{}, publicURL.wrapError(fmt.Errorf("host name: %w", err), urlHint)
	}
	port, err := normalizePort(u)
	if err != nil {
		return PublicURL{}, publicURL.wrapError(fmt.Errorf("port: %w", err), "use a port from 1 to 65535")
	}
	prefix := strings.TrimSuffix(path.Clean("/"+u.Path), "/")
	return PublicURL{
		Origin:      u.Scheme + "://" + host + port,
		BasePath:    (&url.URL{Path: prefix + "/"}).EscapedPath(),
		RoutePrefix: prefix,
	}, nil
}

// parseBaseURL parses an http or https URL that has only a host, an optional port and a path.
func parseBaseURL(rawURL string) (*url.URL, error) {
	u, err := url.Parse(rawURL)
	switch {
	case err != nil:
		return nil, err
	case defaultPorts[u.Scheme] == 0:
		return nil, errors.New("scheme is not http or https")
	case u.Hostname() == "":
		return nil, errors.New("host name is empty")
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return nil, errors.New("user info, a query and a fragment are not allowed")
	case strings.Contains(u.Path, ";"):
		return nil, errors.New("path contains a semicolon, which a cookie path cannot")
	case hasPaddedSegment(u.Path):
		return nil, errors.New("path segment starts or ends with white space")
	}
	return u, nil
}

// normalizeHost returns u's host name in lower-case ASCII, or its IPv6 address in canonical form with brackets.
func normalizeHost(u *url.URL) (string, error) {
	if strings.HasPrefix(u.Host, "[") {
		ip, err := netip.ParseAddr(u.Hostname())
		if err != nil {
			return "", err
		}
		if ip.Zone() != "" {
			return "", fmt.Errorf("IPv6 zone %q is not allowed", ip.Zone())
		}
		return "[" + ip.String() + "]", nil
	}
	host, err := idnaProfile.ToASCII(u.Hostname())
	if err != nil {
		return "", err
	}
	if !asciiHostPattern.MatchString(host) {
		return "", fmt.Errorf("%q contains an invalid character", host)
	}
	return host, nil
}

// normalizePort returns u's port with a leading colon, or "" if it is absent or the scheme's default.
func normalizePort(u *url.URL) (string, error) {
	if u.Port() == "" {
		return "", nil
	}
	port, err := strconv.ParseUint(u.Port(), 10, 16)
	switch {
	case err != nil:
		return "", err
	case port == 0:
		return "", errors.New("0 is out of range")
	case port == defaultPorts[u.Scheme]:
		return "", nil
	}
	return ":" + strconv.FormatUint(port, 10), nil
}

// hasPaddedSegment reports whether any segment of urlPath starts or ends with an invisible character.
func hasPaddedSegment(urlPath string) bool {
	for segment := range strings.SplitSeq(urlPath, "/") {
		if segment != strings.TrimFunc(segment, isInvisible) {
			return true
		}
	}
	return false
}
