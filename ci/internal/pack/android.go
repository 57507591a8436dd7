package pack

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"hedgerow/ci/internal/project"
)

const minAndroid, targetAndroid = "24", "36"

func (j *job) android() error {
	if j.signKey != "" {
		if err := j.findSignKey(); err != nil {
			return err
		}
		// gogio reads the password from there, which keeps it off the command line.
		if os.Getenv("GOGIO_SIGNPASS") == "" {
			return project.Misuse("put the keystore's password in GOGIO_SIGNPASS")
		}
	}
	levels := []string{"-minsdk", minAndroid, "-targetsdk", targetAndroid}
	apk := j.fileName(".apk")
	if err := j.app("android", apk, missingAndroid(), levels...); err != nil {
		return err
	}
	if err := j.checkPermissions(filepath.Join(j.dir, apk)); err != nil {
		return err
	}
	var missing []string
	if inSDK("build-tools/*/bundletool*.jar") == "" {
		missing = []string{"bundletool, for the .aab: put its .jar in the newest folder of $ANDROID_HOME/build-tools"}
	}
	if err := j.app("android", j.fileName(".aab"), missing, levels...); err != nil {
		return err
	}
	if j.signKey == "" {
		fmt.Fprintln(j.out, "Both are signed with a debug key. A store needs -signkey.")
	}
	return nil
}

// checkPermissions removes an apk that asks for any permission.
func (j *job) checkPermissions(apk string) error {
	aapt := "aapt"
	if !project.OnPath(aapt) {
		aapt = inSDK("build-tools/*/aapt")
	}
	if aapt == "" {
		fmt.Fprintln(j.out, "There is no aapt on PATH or in the SDK, so the apk's permissions were not checked.")
		return nil
	}
	listing, err := project.Output(exec.Command(aapt, "dump", "permissions", apk))
	if err != nil {
		return err
	}
	if strings.Contains(listing, "uses-permission") {
		return errors.Join(fmt.Errorf("the apk is removed, because Hedgerow ships with no permissions and it asked for some:\n%s", listing), os.Remove(apk))
	}
	fmt.Fprintln(j.out, "aapt finds no permissions in the apk.")
	return nil
}

func missingAndroid() (missing []string) {
	if inSDK("platforms/*") == "" || inSDK("build-tools/*") == "" {
		missing = append(missing, fmt.Sprintf(`the Android SDK, with ANDROID_HOME set to its folder: sdkmanager "platforms;android-%s" "build-tools;%[1]s.0.0"`, targetAndroid))
	}
	if inSDK("ndk*") == "" && os.Getenv("ANDROID_NDK_ROOT") == "" {
		missing = append(missing, `the Android NDK: sdkmanager "ndk;VERSION", with the newest in sdkmanager --list`)
	}
	if !project.OnPath("javac") {
		missing = append(missing, "a JDK, such as Debian's default-jdk-headless")
	}
	return missing
}

// inSDK is the last path in the Android SDK that matches a pattern, if any does.
func inSDK(pattern string) string {
	sdk := os.Getenv("ANDROID_HOME")
	matches, _ := filepath.Glob(filepath.Join(sdk, pattern)) // a bad pattern matches nothing
	if sdk == "" || len(matches) == 0 {
		return ""
	}
	return matches[len(matches)-1]
}
