// After a Java exception almost no JNI call is allowed, so each step below
// runs only if the one before succeeded, and leave() clears what was thrown.

#include <jni.h>
#include <stdbool.h>
#include <stdint.h>

// A visit is one thread's stay in the JVM, with its own local references.
typedef struct {
	JavaVM *vm;
	JNIEnv *env;
	bool attached, framed;
} visit;

// enter reports whether calls may be made on the object. Either way, call leave.
static bool enter(visit *v, uintptr_t vm, uintptr_t object) {
	*v = (visit){.vm = (JavaVM *)vm};
	if (!vm || !object) {
		return false;
	}
	// Android's jni.h and the JDK's disagree on the type of this argument.
	void *env = &v->env;
	jint status = (*v->vm)->GetEnv(v->vm, env, JNI_VERSION_1_6);
	if (status == JNI_EDETACHED) {
		status = (*v->vm)->AttachCurrentThread(v->vm, env, NULL);
		v->attached = status == JNI_OK;
	}
	if (status != JNI_OK) {
		v->env = NULL;
		return false;
	}
	v->framed = (*v->env)->PushLocalFrame(v->env, 16) == JNI_OK;
	return v->framed;
}

static void leave(visit *v) {
	if (v->env) {
		(*v->env)->ExceptionClear(v->env);
	}
	if (v->framed) {
		(*v->env)->PopLocalFrame(v->env, NULL);
	}
	if (v->attached) {
		(*v->vm)->DetachCurrentThread(v->vm);
	}
}

static jmethodID method(JNIEnv *env, jobject object, const char *name, const char *signature) {
	return object ? (*env)->GetMethodID(env, (*env)->GetObjectClass(env, object), name, signature) : NULL;
}

// get calls a method that takes nothing and returns an object. It gives NULL for NULL.
static jobject get(JNIEnv *env, jobject object, const char *name, const char *signature) {
	jmethodID getter = method(env, object, name, signature);
	jobject result = getter ? (*env)->CallObjectMethod(env, object, getter) : NULL;
	return (*env)->ExceptionCheck(env) ? NULL : result;
}

static bool hedgerow_dark(uintptr_t vm, uintptr_t context) {
	enum { UI_MODE_NIGHT_MASK = 0x30, UI_MODE_NIGHT_YES = 0x20 };
	bool dark = false;
	visit v;
	if (enter(&v, vm, context)) {
		JNIEnv *env = v.env;
		jobject resources = get(env, (jobject)context, "getResources", "()Landroid/content/res/Resources;");
		jobject config = get(env, resources, "getConfiguration", "()Landroid/content/res/Configuration;");
		jfieldID mode = config ? (*env)->GetFieldID(env, (*env)->GetObjectClass(env, config), "uiMode", "I") : NULL;
		dark = mode && ((*env)->GetIntField(env, config, mode) & UI_MODE_NIGHT_MASK) == UI_MODE_NIGHT_YES;
	}
	leave(&v);
	return dark;
}

static bool hedgerow_reduced_motion(uintptr_t vm, uintptr_t context) {
	bool reduced = false;
	visit v;
	if (enter(&v, vm, context)) {
		JNIEnv *env = v.env;
		jobject resolver = get(env, (jobject)context, "getContentResolver", "()Landroid/content/ContentResolver;");
		jclass global = resolver ? (*env)->FindClass(env, "android/provider/Settings$Global") : NULL;
		const char *signature = "(Landroid/content/ContentResolver;Ljava/lang/String;F)F";
		jmethodID getFloat = global ? (*env)->GetStaticMethodID(env, global, "getFloat", signature) : NULL;
		jstring name = getFloat ? (*env)->NewStringUTF(env, "animator_duration_scale") : NULL;
		if (name) {
			jvalue args[] = {{.l = resolver}, {.l = name}, {.f = 1}};
			jfloat scale = (*env)->CallStaticFloatMethodA(env, global, getFloat, args);
			reduced = !(*env)->ExceptionCheck(env) && scale == 0;
		}
	}
	leave(&v);
	return reduced;
}

static void hedgerow_announce(uintptr_t vm, uintptr_t view, const jchar *text, jsize length) {
	visit v;
	if (enter(&v, vm, view)) {
		JNIEnv *env = v.env;
		jmethodID announce = method(env, (jobject)view, "announceForAccessibility", "(Ljava/lang/CharSequence;)V");
		jstring message = announce ? (*env)->NewString(env, text, length) : NULL;
		if (message) {
			(*env)->CallVoidMethod(env, (jobject)view, announce, message);
		}
	}
	leave(&v);
}
