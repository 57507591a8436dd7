// The native half of Harness.java.

#include <pthread.h>

#include "calls.h"

typedef struct {
	uintptr_t vm, target;
	jint which;
	bool result;
} request;

static void *serve(void *arg) {
	static const jchar message[] = u"Home \u2013 \U0001F994";
	request *r = arg;
	if (r->which == 0) {
		r->result = hedgerow_dark(r->vm, r->target);
	} else if (r->which == 1) {
		r->result = hedgerow_reduced_motion(r->vm, r->target);
	} else {
		hedgerow_announce(r->vm, r->target, message, sizeof message / sizeof *message - 1);
	}
	return NULL;
}

JNIEXPORT jboolean JNICALL Java_Harness_call(JNIEnv *env, jclass harness, jint which, jobject target, jboolean ownThread) {
	JavaVM *vm;
	(*env)->GetJavaVM(env, &vm);
	jobject global = (*env)->NewGlobalRef(env, target);
	request r = {.vm = (uintptr_t)vm, .target = (uintptr_t)global, .which = which};
	if (ownThread) {
		pthread_t thread;
		pthread_create(&thread, NULL, serve, &r);
		pthread_join(thread, NULL);
	} else {
		serve(&r);
	}
	(*env)->DeleteGlobalRef(env, global);
	return r.result;
}
