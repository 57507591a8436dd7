// Package typecheck has only tests. They check what can be checked of the
// Android, iOS and macOS builds without those systems' C toolchains.
package typecheck
