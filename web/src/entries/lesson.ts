/** lesson.js: the lessons, which embed.html fetches when its link names one. */
import '../page/lessons/lesson';
