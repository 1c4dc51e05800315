package api

import (
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/reflection"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1alpha"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/otys-online/otys/services/gateway/internal/port"
	"github.com/otys-online/otys/services/internal/rpc"
)

func registerReflection(server *grpc.Server) {
	options := reflection.ServerOptions{Services: server, DescriptorResolver: publicFiles{}}
	grpc_reflection_v1.RegisterServerReflectionServer(server, reflection.NewServerV1(options))
	grpc_reflection_v1alpha.RegisterServerReflectionServer(server, reflection.NewServer(options)) //nolint:staticcheck // Many tools know only this version.
}

// limitBuiltInStreams counts the streams of reflection, which do not pass the router.
func limitBuiltInStreams(config Config) grpc.StreamServerInterceptor {
	return func(service any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
		if strings.HasPrefix(info.FullMethod, "/grpc.") {
			client, _ := peer.FromContext(stream.Context())
			from := config.Proxies.Client(port.IP(client.Addr), metadata.ValueFromIncomingContext(stream.Context(), "x-forwarded-for"))
			release, err := config.Limits.Stream(from, "")
			if err != nil {
				return err
			}
			defer release()
		}
		return handle(service, stream)
	}
}

// publicFiles hides the files that declare an internal service.
type publicFiles struct{}

func (publicFiles) FindFileByPath(path string) (protoreflect.FileDescriptor, error) {
	file, err := protoregistry.GlobalFiles.FindFileByPath(path)
	if err == nil && declaresInternal(file) {
		return nil, protoregistry.NotFound
	}
	return file, err
}

func (publicFiles) FindDescriptorByName(name protoreflect.FullName) (protoreflect.Descriptor, error) {
	descriptor, err := protoregistry.GlobalFiles.FindDescriptorByName(name)
	if err == nil && declaresInternal(descriptor.ParentFile()) {
		return nil, protoregistry.NotFound
	}
	return descriptor, err
}

func declaresInternal(file protoreflect.FileDescriptor) bool {
	for i := range file.Services().Len() {
		if rpc.IsInternal(string(file.Services().Get(i).FullName())) {
			return true
		}
	}
	return false
}
