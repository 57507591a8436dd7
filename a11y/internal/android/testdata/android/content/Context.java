package android.content;

import android.content.res.Resources;

public class Context {
	public Resources resources = new Resources();
	public ContentResolver resolver = new ContentResolver();

	public Resources getResources() { return resources; }
	public ContentResolver getContentResolver() { return resolver; }
}
