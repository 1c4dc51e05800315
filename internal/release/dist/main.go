// Command dist builds the archives and wheels of a release. Run it from the repository's top folder.
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const versionSymbol = "github.com/otys-online/otys/cmd/otys/internal/command/version.release"

func main() {
	version := flag.String("version", "devel", "the release's name")
	out := flag.String("out", "dist", "the folder to write in")
	targets := flag.String("targets", "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64", "what to build for")
	python := flag.String("python", "", "a Python with build and hatchling, to make a wheel beside each archive")
	around := flag.String("wheel-around", "", "make only this machine's wheel, with this binary in it; needs -python")
	flag.Parse()
	var err error
	if w := (wheels{python: *python, version: *version, out: *out}); *around != "" {
		err = w.buildAround(*around)
	} else {
		err = release(*version, *out, strings.Fields(*targets), w)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func release(version, out string, targets []string, w wheels) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		name, pack, binary := fmt.Sprintf("otys-%s-%s-%s.tar.gz", version, system, arch), packTar, "otys"
		if system == "windows" {
			name, pack, binary = strings.Replace(name, ".tar.gz", ".zip", 1), packZip, "otys.exe"
		}
		fmt.Println("Building", filepath.Join(out, name))
		sum, err := archive(filepath.Join(out, name), pack, func(dir string) error {
			if err := fill(dir, version, system, arch); err != nil || w.python == "" {
				return err
			}
			wheel, err := w.build(filepath.Join(dir, binary), filepath.Join(dir, "licences"), target)
			if err != nil {
				return err
			}
			content, err := os.ReadFile(wheel)
			fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(content), filepath.Base(wheel))
			return err
		})
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sum, name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(checksums.String()), 0o644)
}

// fill puts the binary in a folder, with the manual and what it sends a bot's author to.
func fill(dir, version, system, arch string) error {
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X "+versionSymbol+"="+version, "-o", dir, "./cmd/otys")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	if err := copyLicences(filepath.Join(dir, "licences"), build.Env); err != nil {
		return fmt.Errorf("copy the libraries' licences: %w", err)
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	for _, folder := range []string{"docs", "examples", "proto"} {
		if err := os.CopyFS(filepath.Join(dir, folder), os.DirFS(folder)); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, "README.md"), readme, 0o644)
}

// archive packs a folder named otys, once it has been filled, and returns the archive's SHA-256.
func archive(path string, pack func(io.Writer, fs.FS) error, fill func(dir string) error) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "otys-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	dir := filepath.Join(scratch, "otys")
	if err := os.Mkdir(dir, 0o755); err != nil {
		return nil, err
	}
	if err := fill(dir); err != nil {
		return nil, err
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	err = errors.Join(pack(io.MultiWriter(file, hash), os.DirFS(scratch)), file.Close())
	return hash.Sum(nil), err
}

func packTar(to io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(to)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func packZip(to io.Writer, files fs.FS) error {
	archive := zip.NewWriter(to)
	return errors.Join(archive.AddFS(files), archive.Close())
}
