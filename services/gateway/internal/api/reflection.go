package api

import (
	"strings"

	"golang.org/x/sync/semaphore"
	"google.golang.org/grpc"
	"google.golang.org/grpc/reflection"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1alpha"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/otys-online/otys/services/gateway/internal/refuse"
	"github.com/otys-online/otys/services/internal/rpc"
)

const maxReflectionStreams = 64

func registerReflection(server *grpc.Server) {
	options := reflection.ServerOptions{Services: server, DescriptorResolver: publicFiles{}}
	grpc_reflection_v1.RegisterServerReflectionServer(server, reflection.NewServerV1(options))
	grpc_reflection_v1alpha.RegisterServerReflectionServer(server, reflection.NewServer(options)) // Many tools know only this version.
}

// limitReflection bounds its streams, which do not pass the router. They have places of their own, since a tool may
// keep one open for as long as it likes.
func limitReflection(config *Config) grpc.StreamServerInterceptor {
	places := semaphore.NewWeighted(maxReflectionStreams)
	return func(service any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
		if !strings.HasPrefix(info.FullMethod, "/grpc.reflection.") {
			return handle(service, stream)
		}
		if !places.TryAcquire(1) {
			return refuse.TooManyStreams(maxReflectionStreams)
		}
		defer places.Release(1)
		return handle(service, reflectionStream{stream, config.newExchange(stream.Context())})
	}
}

type reflectionStream struct {
	grpc.ServerStream
	exchange *exchange
}

func (s reflectionStream) SendMsg(message any) error {
	return s.exchange.send(s.ServerStream, message.(proto.Message))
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
