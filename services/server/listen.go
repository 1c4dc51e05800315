package server

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"syscall"
)

// addressInUseOnWindows is WSAEADDRINUSE, which syscall.EADDRINUSE does not match there.
const addressInUseOnWindows = syscall.Errno(10048)

// listen opens a port and notes its address. flag is what the operator can change if that fails.
func (s *Server) listen(address, flag string, opened *string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, addressInUseOnWindows) {
		return nil, fmt.Errorf("%s is already in use, perhaps by another otys server; stop that, or choose another port with %s", address, flag)
	}
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("this user may not listen on %s; a port below 1024 needs the capability CAP_NET_BIND_SERVICE, "+
			"or choose another port with %s", address, flag)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	s.onStop(func() { listener.Close() })
	*opened = listener.Addr().String()
	return listener, nil
}
