//go:build cluster

package deploy_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/otys-online/otys/internal/testkit/binarytest"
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
	u := unit{name: "otys", variables: assignments(strings.Fields(instruction("ENV")))}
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
	u := unit{name: name, args: args, variables: image(t).variables}
	if name != "gateway" {
		delete(u.variables, "OTYS_LISTEN") // Only the gateway opens that port.
	}
	maps.Copy(u.variables, variables)
	return u
}

func TestTheImagesCommandServes(t *testing.T) {
	launch(t, image(t))
}

func TestTheSystemdUnitIsValidAndItsCommandServes(t *testing.T) {
	text := strings.ReplaceAll(string(read(t, "otys.service")), "/usr/local/bin/otys", binarytest.Path(t))
	path := filepath.Join(t.TempDir(), "otys.service")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	run(t, exec.Command("systemd-analyze", "verify", path))

	var variables []string
	for _, found := range regexp.MustCompile(`(?m)^Environment=(.*)$`).FindAllStringSubmatch(text, -1) {
		variables = append(variables, found[1])
	}
	command := strings.Fields(regexp.MustCompile(`(?m)^ExecStart=(.*)$`).FindStringSubmatch(text)[1])
	launch(t, unit{name: "otys", args: command[1:], variables: assignments(variables)})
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
	Liveness  podProbe `yaml:"livenessProbe"`
	Readiness podProbe `yaml:"readinessProbe"`
}

type podProbe struct {
	HTTPGet struct{ Path, Port string } `yaml:"httpGet"`
}

func TestTheKubernetesManifestsBuildAndTheirCommandsMakeACluster(t *testing.T) {
	decoder := yaml.NewDecoder(bytes.NewReader(run(t, exec.Command("kustomize", "build", "kubernetes"))))
	configMaps := map[string]map[string]string{}
	var units []unit
	// kustomize writes config maps before deployments.
	for {
		var m manifest
		if err := decoder.Decode(&m); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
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
	ports := map[string]int{}
	for _, port := range c.Ports {
		ports[port.Name] = port.ContainerPort
	}
	for _, probe := range []podProbe{c.Liveness, c.Readiness} {
		u.probes = append(u.probes, fmt.Sprintf(":%d%s", ports[probe.HTTPGet.Port], probe.HTTPGet.Path))
	}
	return u
}

func TestPrometheusAcceptsTheAlertsAndTheDashboardsQueries(t *testing.T) {
	rules := "groups:\n- name: queries\n  rules:\n"
	for i, expression := range queries(t) {
		rules += fmt.Sprintf("  - {record: query_%d, expr: %q}\n", i, expression)
	}
	path := filepath.Join(t.TempDir(), "queries.yaml")
	if err := os.WriteFile(path, []byte(rules), 0o644); err != nil {
		t.Fatal(err)
	}
	run(t, exec.Command("promtool", "check", "rules", "monitoring/alerts.yaml", path))
}
