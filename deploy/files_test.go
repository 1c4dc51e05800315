//go:build cluster

package deploy_test

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/otys-online/otys/internal/testkit/binarytest"
	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/testcerts"
)

const secret = "onlyforthistest0123456789"

// image is what the Dockerfile's last stage runs by default.
func image(t *testing.T) unit {
	text := string(read(t, "Dockerfile"))
	stage := text[strings.LastIndex(text, "\nFROM "):]
	instruction := func(name string) string {
		return regexp.MustCompile(`(?m)^` + name + ` (.*)$`).FindStringSubmatch(stage)[1]
	}
	if user := instruction("USER"); !regexp.MustCompile(`^[1-9]\d*:[1-9]\d*$`).MatchString(user) {
		t.Errorf("the image runs as %s, which Kubernetes cannot tell from root", user)
	}
	u := unit{name: "otys", variables: assignments(strings.Fields(instruction("ENV"))), volumes: strings.Fields(instruction("VOLUME"))}
	if err := json.Unmarshal([]byte(instruction("CMD")), &u.args); err != nil {
		t.Fatal(err)
	}
	return u
}

func assignments(texts []string) map[string]string {
	variables := map[string]string{}
	for _, text := range texts {
		name, value, _ := strings.Cut(text, "=")
		variables[name] = value
	}
	return variables
}

// container runs the image with other arguments and more variables.
func container(t *testing.T, name string, args []string, variables map[string]string) unit {
	u := image(t)
	u.name, u.args = name, args
	if name != "gateway" {
		delete(u.variables, "OTYS_LISTEN") // Only the gateway opens that port.
	}
	maps.Copy(u.variables, variables)
	return u
}

func TestTheImagesCommandServes(t *testing.T) {
	launch(t, image(t))
}

// systemdUnit verifies the service with some drop-in files, and returns what it runs.
func systemdUnit(t *testing.T, dropIns ...string) (u unit, text string) {
	dir := t.TempDir()
	text = strings.ReplaceAll(string(read(t, "otys.service")), "/usr/local/bin/otys", binarytest.Path(t))
	path := write(t, dir, "otys.service", text)
	check(t, os.Mkdir(path+".d", 0o755))
	for _, name := range dropIns {
		write(t, path+".d", name, string(read(t, name)))
		text += string(read(t, name))
	}
	run(t, exec.Command("systemd-analyze", "verify", path))
	return unit{name: "otys", args: strings.Fields(settings(text, "ExecStart")[0])[1:], variables: assignments(settings(text, "Environment"))}, text
}

func settings(text, name string) (values []string) {
	for _, found := range regexp.MustCompile(`(?m)^`+name+`=(.*)$`).FindAllStringSubmatch(text, -1) {
		values = append(values, found[1])
	}
	return values
}

func TestTheSystemdUnitIsValidAndItsCommandServes(t *testing.T) {
	u, _ := systemdUnit(t)
	launch(t, u)
}

func TestTheSystemdUnitServesWithTheKeyThatSystemdHandsIt(t *testing.T) {
	u, text := systemdUnit(t, "otys-tls.conf")
	certs, err := testcerts.Write(t.TempDir())
	check(t, err)
	credentials := t.TempDir()
	for _, credential := range settings(text, "LoadCredential") {
		name, source, _ := strings.Cut(credential, ":")
		write(t, credentials, name, string(read(t, map[string]string{"fullchain.pem": certs.Cert, "key.pem": certs.Key}[filepath.Base(source)])))
	}
	cmd, address := binarytest.Command(t, u.args...), freeport.Address()
	u.variables["OTYS_LISTEN"], u.variables["OTYS_DATA"] = address, t.TempDir()
	for name, value := range u.variables {
		cmd.Env = append(cmd.Env, name+"="+strings.ReplaceAll(value, "%d", credentials))
	}
	binarytest.Launch(t, cmd).AwaitOutput(binarytest.Ready)
	conn, err := tls.Dial("tcp", address, certs.Client)
	check(t, err)
	conn.Close()
}

func TestTheComposeFileIsValidAndItsCommandsMakeACluster(t *testing.T) {
	config := exec.Command("docker-compose", "--file", "compose.yaml", "config", "--format", "json")
	config.Env = append(os.Environ(), "OTYS_CLUSTER_SECRET="+secret, "OTYS_OPERATOR_TOKEN="+secret, "POSTGRES_PASSWORD="+secret)
	var compose struct {
		Services map[string]struct {
			Image       string
			Command     []string
			Environment map[string]string
		}
	}
	if err := json.Unmarshal(run(t, config), &compose); err != nil {
		t.Fatal(err)
	}
	var units []unit
	for name, service := range compose.Services {
		if service.Image == "otys" {
			units = append(units, container(t, name, service.Command, service.Environment))
		}
	}
	launch(t, units...)
}

type manifest struct {
	Kind     string
	Metadata struct{ Name string }
	Data     map[string]string
	Spec     struct {
		MinReadySeconds int `yaml:"minReadySeconds"`
		MaxReplicas     int `yaml:"maxReplicas"`
		Strategy        struct {
			RollingUpdate struct {
				MaxSurge *int `yaml:"maxSurge"`
			} `yaml:"rollingUpdate"`
		}
		Template struct {
			Spec struct{ Containers []podContainer }
		}
	}
}

type podContainer struct {
	Args []string
	Env  []struct {
		Name, Value string
	}
	EnvFrom []struct {
		ConfigMapRef struct{ Name string } `yaml:"configMapRef"`
	} `yaml:"envFrom"`
	Ports []struct {
		Name          string
		ContainerPort int `yaml:"containerPort"`
	}
	VolumeMounts []struct {
		MountPath string `yaml:"mountPath"`
		ReadOnly  bool   `yaml:"readOnly"`
	} `yaml:"volumeMounts"`
	Startup   podProbe `yaml:"startupProbe"`
	Liveness  podProbe `yaml:"livenessProbe"`
	Readiness podProbe `yaml:"readinessProbe"`
}

type podProbe struct {
	HTTPGet struct{ Path, Port string } `yaml:"httpGet"`
}

func manifests(t *testing.T) (all []manifest) {
	decoder := yaml.NewDecoder(bytes.NewReader(run(t, exec.Command("kustomize", "build", "kubernetes"))))
	for {
		var m manifest
		err := decoder.Decode(&m)
		if errors.Is(err, io.EOF) {
			return all
		}
		check(t, err)
		all = append(all, m)
	}
}

func TestARolloutOutlastsDNSAndFitsPostgreSQLsDefaults(t *testing.T) {
	const dnsSeconds, connectionsAllowed = 30, 100 - 3
	connectionsPerPod := map[string]int{"rules": 6, "lobby": 6, "scoring": 4, "notify": 3, "practice": 3}
	all, connections := manifests(t), 0
	for _, m := range all {
		if m.Kind != "Deployment" {
			continue
		}
		container := m.Spec.Template.Spec.Containers[0]
		if m.Metadata.Name == "gateway" {
			if container.Readiness.HTTPGet.Path != "/healthz" || container.Startup.HTTPGet.Path != "/readyz" {
				t.Error("all gateways would leave the ingress together, or a new one would join it before it works")
			}
		} else if m.Spec.MinReadySeconds <= dnsSeconds {
			t.Errorf("a rollout can replace all of %s while DNS names the old pods", m.Metadata.Name)
		}
		if container.unit(t, m.Metadata.Name, nil).variables["OTYS_DATABASE"] != "" {
			pods := all[slices.IndexFunc(all, func(other manifest) bool {
				return other.Kind == "HorizontalPodAutoscaler" && other.Metadata == m.Metadata
			})].Spec.MaxReplicas
			surge := cmp.Or(m.Spec.Strategy.RollingUpdate.MaxSurge, new((pods+3)/4))
			connections += connectionsPerPod[m.Metadata.Name] * (pods + *surge)
		}
	}
	if connections == 0 || connections > connectionsAllowed {
		t.Errorf("a rollout at full scale needs %d connections", connections)
	}
}

func TestTheKubernetesManifestsBuildAndTheirCommandsMakeACluster(t *testing.T) {
	configMaps := map[string]map[string]string{}
	var units []unit
	// kustomize writes config maps before deployments.
	for _, m := range manifests(t) {
		switch m.Kind {
		case "ConfigMap":
			configMaps[m.Metadata.Name] = m.Data
		case "Deployment":
			units = append(units, m.Spec.Template.Spec.Containers[0].unit(t, m.Metadata.Name, configMaps))
		}
	}
	launch(t, units...)
}

func (c podContainer) unit(t *testing.T, name string, configMaps map[string]map[string]string) unit {
	u := container(t, name, c.Args, configMaps[c.EnvFrom[0].ConfigMapRef.Name])
	for _, variable := range c.Env {
		if u.variables[variable.Name] = variable.Value; variable.Value == "" {
			u.variables[variable.Name] = secret
		}
	}
	u.volumes = nil // Kubernetes need not make an image's volumes.
	for _, mount := range c.VolumeMounts {
		if !mount.ReadOnly {
			u.volumes = append(u.volumes, mount.MountPath)
		}
	}
	ports := map[string]int{}
	for _, port := range c.Ports {
		ports[port.Name] = port.ContainerPort
	}
	for _, probe := range []podProbe{c.Liveness, c.Readiness, cmp.Or(c.Startup, c.Readiness)} {
		u.probes = append(u.probes, fmt.Sprintf(":%d%s", ports[probe.HTTPGet.Port], probe.HTTPGet.Path))
	}
	return u
}

func TestPrometheusAcceptsTheAlertsAndTheDashboardsQueries(t *testing.T) {
	rules := "groups:\n- name: queries\n  rules:\n"
	for i, expression := range queries(t) {
		rules += fmt.Sprintf("  - {record: query_%d, expr: %q}\n", i, expression)
	}
	run(t, exec.Command("promtool", "check", "rules", "monitoring/alerts.yaml", write(t, t.TempDir(), "queries.yaml", rules)))
	run(t, exec.Command("promtool", "test", "rules", "testdata/alerts.yaml"))
}
