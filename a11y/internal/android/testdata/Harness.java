import android.content.Context;
import android.view.View;

/** Makes each call against stand-ins for Android's classes, and prints only what is wrong. */
public class Harness {
	static final int DARK = 0, REDUCED_MOTION = 1, ANNOUNCE = 2;

	/** With ownThread the call comes from a thread that the JVM has never seen, as Go's are. */
	static native boolean call(int which, Object target, boolean ownThread);

	static void expect(String what, boolean holds) {
		if (!holds) System.out.println("wrong: " + what);
	}

	public static void main(String[] args) {
		System.load(args[0]);
		int threads = Thread.activeCount();
		for (boolean own : new boolean[] {false, true}) {
			Context context = new Context();
			context.resources.configuration.uiMode = 0x11;
			expect("day", !call(DARK, context, own));
			context.resources.configuration.uiMode = 0x21;
			expect("night", call(DARK, context, own));
			context.resources.configuration = null;
			expect("a configuration that throws", !call(DARK, context, own));
			context.resources = null;
			expect("no resources", !call(DARK, context, own));

			expect("no animation setting", !call(REDUCED_MOTION, context, own));
			context.resolver.settings.put("animator_duration_scale", 0.5f);
			expect("quick animations", !call(REDUCED_MOTION, context, own));
			context.resolver.settings.put("animator_duration_scale", 0f);
			expect("no animations", call(REDUCED_MOTION, context, own));
			context.resolver.settings = null;
			expect("settings that throw", !call(REDUCED_MOTION, context, own));

			View view = new View() {};
			call(ANNOUNCE, view, own);
			expect("the announcement", view.spoken.toString().equals("Home \u2013 \uD83E\uDD94"));
			view.spoken = null;
			call(ANNOUNCE, view, own);

			for (int which = DARK; which <= ANNOUNCE; which++) {
				expect("no object", !call(which, null, own));
				expect("an object without the method", !call(which, "", own));
			}
		}
		expect("every thread is detached", Thread.activeCount() == threads);
		System.out.println("done");
	}
}
