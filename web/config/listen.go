package config

import (
	"errors"
	"net"
)

// loadAddr sets the listen address from -addr, BRIDGE_ADDR, PORT or the default, in that order of precedence.
func (c *Config) loadAddr(source settingSource) error {
	addr, port := source.lookup("addr", "BRIDGE_ADDR"), source.lookupEnv("PORT")
	if addr.isDefault() && port.value != "" {
		c.Addr, c.addrIsFromPort = ":"+port.getTrimmedValue(), true
		if err := validateHostPort(c.Addr); err != nil {
			return port.wrapError(err, "use only a port number, such as 8080")
		}
		return nil
	}
	c.Addr = addr.getTrimmedValue()
	if err := validateHostPort(c.Addr); err != nil {
		return addr.wrapError(err, "use host:port, such as 127.0.0.1:8080, or :8080 for all interfaces")
	}
	return nil
}

func validateHostPort(addr string) error {
	_, port, err := net.SplitHostPort(addr)
	if err != nil {
		return err
	}
	if port == "" {
		return errors.New("port is empty")
	}
	_, err = net.LookupPort("tcp", port)
	return err
}
