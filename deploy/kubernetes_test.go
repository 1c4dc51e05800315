//go:build cluster

package deploy_test

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"connectrpc.com/connect"
	"github.com/coder/websocket"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/testkit/testcerts"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// gatewayAPI is the module with the definitions of Gateway and HTTPRoute.
const gatewayAPI = "sigs.k8s.io/gateway-api@v1.5.1"

const kubeconfig = `{"apiVersion": "v1", "kind": "Config", "current-context": "test",
	"contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
	"clusters": [{"name": "test", "cluster": {"server": "https://%s", "certificate-authority": %q}}],
	"users": [{"name": "test", "user": {"token": %q}}]}`

// surroundings are what a real cluster would add: the operator's Gateway, and the address of a gateway pod.
// Kubernetes gives no pod a loopback address, so the test's server is listed as a host name.
const surroundings = `apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: traefik}
spec: {controllerName: traefik.io/gateway-controller}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: public, namespace: default}
spec:
  gatewayClassName: traefik
  listeners: [{name: web, protocol: HTTP, port: %[1]s, allowedRoutes: {namespaces: {from: All}}}]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: gateway, namespace: otys, labels: {kubernetes.io/service-name: gateway}}
addressType: FQDN
endpoints: [{addresses: [127.0.0.1], conditions: {ready: true}}]
ports: [{name: http, port: %[2]s}, {name: grpc, port: %[2]s}]
`

func port(address string) string {
	_, port, _ := net.SplitHostPort(address)
	return port
}

// startKubernetes starts an API server with no nodes. It returns a maker of commands that know of no other cluster.
func startKubernetes(t *testing.T) func(program string, args ...string) *exec.Cmd {
	dir, token := t.TempDir(), rand.Text()
	certs, err := testcerts.Write(dir)
	check(t, err)
	address, etcd, peer := freeport.Address(), "http://"+freeport.Address(), "http://"+freeport.Address()
	config := write(t, dir, "kubeconfig", fmt.Sprintf(kubeconfig, address, certs.Cert, token))
	command := func(program string, args ...string) *exec.Cmd {
		cmd := exec.Command(program, args...)
		cmd.Env = []string{"HOME=" + dir, "KUBECONFIG=" + config}
		return cmd
	}
	binarytest.Launch(t, command("etcd", "--data-dir", filepath.Join(dir, "etcd"), "--unsafe-no-fsync",
		"--listen-client-urls", etcd, "--advertise-client-urls", etcd,
		"--listen-peer-urls", peer, "--initial-advertise-peer-urls", peer, "--initial-cluster", "default="+peer))
	binarytest.Launch(t, command("kube-apiserver", "--etcd-servers", etcd, "--bind-address=127.0.0.1", "--secure-port", port(address),
		"--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.96.0.0/24",
		"--tls-cert-file", certs.Cert, "--tls-private-key-file", certs.Key, "--token-auth-file", write(t, dir, "tokens", token+",test,test\n"),
		"--service-account-issuer=test", "--service-account-key-file", certs.Cert, "--service-account-signing-key-file", certs.Key))
	servertest.Eventually(t, "Kubernetes is ready", func() bool { return command("kubectl", "get", "--raw=/readyz").Run() == nil })
	return command
}

func TestKubernetesAcceptsTheManifestsAndOneRouteCarriesThePageAndGRPC(t *testing.T) {
	command := startKubernetes(t)
	// A field that is unknown, or a pod that the namespace's security level would refuse, fails this.
	run(t, command("kubectl", "apply", "--warnings-as-errors", "--kustomize", "kubernetes"))

	var module struct{ Dir string }
	download := exec.Command("go", "mod", "download", "-json", gatewayAPI)
	download.Dir = t.TempDir()
	check(t, json.Unmarshal(run(t, download), &module))
	server, public := binarytest.Serve(t), freeport.Address()
	for _, args := range [][]string{
		{"create", "--filename", filepath.Join(module.Dir, "config", "crd", "standard")},
		{"wait", "--for=condition=Established", "customresourcedefinitions", "--all"},
		{"apply", "--warnings-as-errors", "--filename", "kubernetes/route.yaml"},
		{"apply", "--filename", write(t, t.TempDir(), "surroundings.yaml", fmt.Sprintf(surroundings, port(public), port(server.Address)))},
	} {
		if output, err := command("kubectl", args...).CombinedOutput(); err != nil {
			t.Fatalf("kubectl %v: %v\n%s", args, err, output)
		}
	}
	binarytest.Launch(t, command("traefik", "--entrypoints.web.address="+public, "--providers.kubernetesgateway", "--global.checknewversion=false"))
	servertest.Eventually(t, "the proxy serves the page", func() bool { return strings.Contains(get("http://"+public+"/"), "app.js") })

	servertest.Connect(t, public).FinishRatedGame()
	for _, protocol := range []connect.ClientOption{connect.WithProtoJSON(), connect.WithGRPCWeb()} {
		_, err := connect.NewClient[lobbyv1.CreateGuestRequest, lobbyv1.CreateGuestResponse](http.DefaultClient,
			"http://"+public+lobbyv1.AccountService_CreateGuest_FullMethodName, protocol).CallUnary(t.Context(), connect.NewRequest(&lobbyv1.CreateGuestRequest{}))
		check(t, err)
	}
	socket, _, err := websocket.Dial(context.Background(), "ws://"+public+"/streams", //nolint:bodyclose // Dial sees to it.
		&websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"http://" + public}}})
	check(t, err)
	check(t, socket.Close(websocket.StatusNormalClosure, ""))
}
