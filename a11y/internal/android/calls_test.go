//go:build linux

package android

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// jniFlags find the jni.h of the JDK whose javac is on PATH.
func jniFlags(t *testing.T) []string {
	javac, err := exec.LookPath("javac")
	if err == nil {
		javac, err = filepath.EvalSymlinks(javac)
	}
	if err != nil {
		t.Fatal("a JDK is needed, such as Debian's default-jdk-headless:", err)
	}
	include := filepath.Join(javac, "..", "..", "include")
	return []string{"-I" + include, "-I" + filepath.Join(include, "linux")}
}

func run(t *testing.T, name string, args ...string) {
	t.Helper()
	if out, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", name, err, out)
	}
}

// Type-checking for Android passes over every C.name, so cgo itself checks those here.
func TestTheGoHalfCompilesAgainstJNI(t *testing.T) {
	t.Setenv("CGO_CPPFLAGS", strings.Join(jniFlags(t), " "))
	// A file named outright is built whatever system its name is for.
	run(t, "go", "build", "calls_android.go")
}

func TestCallsInADesktopJVMAgainstStandInClasses(t *testing.T) {
	flags, classes := jniFlags(t), t.TempDir()
	run(t, "javac", "-J-XX:TieredStopAtLevel=1", "-d", classes, "-sourcepath", "testdata", "testdata/Harness.java", "testdata/android/provider/Settings.java")
	header, err := os.ReadFile("calls.h")
	if err != nil {
		t.Fatal(err)
	}
	report := func(header string) string {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "calls.h"), []byte(header), 0o600); err != nil {
			t.Fatal(err)
		}
		library := filepath.Join(dir, "harness.so")
		run(t, "gcc", append([]string{"-Wall", "-Werror", "-shared", "-fPIC", "-pthread", "-I" + dir, "-o", library, "testdata/harness.c"}, flags...)...)
		java := exec.Command("java", "-Xcheck:jni", "-cp", classes, "Harness", library)
		// The JVM would announce options from the environment, and leaves a log if it crashes.
		java.Env, java.Dir = []string{}, dir
		out, _ := java.CombinedOutput()
		return string(out)
	}
	if got := report(string(header)); got != "done\n" {
		t.Fatal(got)
	}
	for _, fault := range []struct{ old, with, symptom string }{
		{"(*env)->ExceptionCheck(env) ? NULL : result", "result", "WARNING in native method"},
		{"(*v->env)->ExceptionClear(v->env);", "", "NullPointerException"},
		{"scale == 0", "scale < 1", "wrong: quick animations"},
	} {
		if got := report(strings.Replace(string(header), fault.old, fault.with, 1)); !strings.Contains(got, fault.symptom) {
			t.Errorf("taking out %s goes unnoticed:\n%s", fault.old, got)
		}
	}
}
