package config

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPublicURL_NormalizesOrigin(t *testing.T) {
	for rawURL, expected := range map[string]string{
		"https://다리.한국:8443/":                   "https://xn--2j1bq2k.xn--3e0b707e:8443",
		"https://다리。한국:443/":                    "https://xn--2j1bq2k.xn--3e0b707e",
		"https://xn--2j1bq2k.XN--3E0B707E:8443": "https://xn--2j1bq2k.xn--3e0b707e:8443",
		"https://\u1103\u1161리.example":         "https://xn--2j1bq2k.example", // 다 in decomposed form (NFD), as macOS may paste it.
		"https://ｅxample.org":                   "https://example.org",
		"https://straße.example":                "https://xn--strae-oqa.example",
		"http://my_host.r3---a.example:80":      "http://my_host.r3---a.example",
		"https://example.org:/":                 "https://example.org",
		"https://example.org:0443/":             "https://example.org",
		"https://example.org:080/":              "https://example.org:80",
		"http://192.0.2.1:8080":                 "http://192.0.2.1:8080",
		"https://[2001:DB8:0:0::1]:443/":        "https://[2001:db8::1]",
	} {
		cfg, err := loadConfig(nil, "-url", rawURL)
		require.NoError(t, err)
		assert.Equal(t, expected, cfg.PublicURL.Origin, "origin of "+rawURL)
	}
}
