package android.view;

public class View {
	/** Null makes every announcement throw. */
	public StringBuilder spoken = new StringBuilder();

	public void announceForAccessibility(CharSequence text) { spoken.append(text); }
}
