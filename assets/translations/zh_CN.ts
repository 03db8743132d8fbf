<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Chart</name>
    <message>
        <source>untried</source>
        <translation>未练</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>薄弱</translation>
    </message>
    <message>
        <source>learning</source>
        <translation>练习中</translation>
    </message>
    <message>
        <source>mastered</source>
        <translation>已掌握</translation>
    </message>
</context>
<context>
    <name>CoursePage</name>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>我的课文</translation>
    </message>
    <message>
        <source>Imported, or written on the Lessons page</source>
        <translation>导入的，或在“课文管理”页编写的</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>语音基础</translation>
    </message>
    <message>
        <source>Start here: every tone, initial and final</source>
        <translation>从这里开始：全部声调、声母和韵母</translation>
    </message>
    <message>
        <source>Level 1</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Everyday words and short sentences</source>
        <translation>常用词和短句</translation>
    </message>
    <message>
        <source>Minimal pairs</source>
        <translation>对比练习</translation>
    </message>
    <message>
        <source>Words that differ in one sound</source>
        <translation>只差一个音的词</translation>
    </message>
    <message>
        <source>Level 2</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Longer words and sentences</source>
        <translation>较长的词和句子</translation>
    </message>
    <message>
        <source>Level 3</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Idioms, long sentences and verse</source>
        <translation>成语、长句和古诗</translation>
    </message>
    <message>
        <source>For your first language</source>
        <translation>按母语练习</translation>
    </message>
    <message>
        <source>The sounds that its speakers find hard</source>
        <translation>说这种母语的人觉得难的音</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>DrillsPage</name>
    <message>
        <source>Take the check</source>
        <translation>开始测试</translation>
    </message>
    <message>
        <source>Practise my weak sounds</source>
        <translation>练习我的薄弱音</translation>
    </message>
    <message>
        <source>Start listening</source>
        <translation>开始听辨</translation>
    </message>
    <message>
        <source>Read a few short prompts, so that the tutor knows which sounds to work on.</source>
        <translation>朗读几个短词，找出需要多练的音。</translation>
    </message>
    <message>
        <source>Prompts picked for your own confusions, which come back for review as they improve.</source>
        <translation>针对你容易混淆的音出题，进步以后还会定期复习。</translation>
    </message>
    <message>
        <source>Hear one of two words that differ in a single sound, and say which it was.</source>
        <translation>两个词只差一个音。听其中一个，选出是哪一个。</translation>
    </message>
    <message>
        <source>Placement check</source>
        <translation>摸底测试</translation>
    </message>
    <message>
        <source>Weak sounds</source>
        <translation>薄弱音</translation>
    </message>
    <message>
        <source>Listening drill</source>
        <translation>听辨练习</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>{}, heard as {}</source>
        <translation>{}，听起来像 {}</translation>
    </message>
    <message>
        <source>No weak sound so far.</source>
        <translation>目前没有薄弱音。</translation>
    </message>
    <message>
        <source>Take the placement check first.</source>
        <translation>请先做摸底测试。</translation>
    </message>
</context>
<context>
    <name>EntryEditor</name>
    <message>
        <source>Characters</source>
        <translation>汉字</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读音</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>释义</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete prompt</source>
        <translation>删除题目</translation>
    </message>
    <message>
        <source>Pinyin (optional)</source>
        <translation>拼音（可不填）</translation>
    </message>
    <message>
        <source>Meaning (optional)</source>
        <translation>释义（可不填）</translation>
    </message>
    <message>
        <source>Add prompt</source>
        <translation>添加题目</translation>
    </message>
    <message>
        <source>Prompts: {}</source>
        <translation>共 {} 题</translation>
    </message>
</context>
<context>
    <name>Failures</name>
    <message>
        <source>No speech was heard. Check that the microphone is on and near you, then read the prompt aloud.</source>
        <translation>没有听到说话声。请确认麦克风已打开并且离你够近，再大声朗读。</translation>
    </message>
    <message>
        <source>That does not sound like this prompt. Read the words shown, in Mandarin.</source>
        <translation>听起来不是这道题。请用普通话朗读屏幕上的内容。</translation>
    </message>
    <message>
        <source>Most of the recording is not this prompt. Read only the words shown.</source>
        <translation>录音里大部分不是这道题。请只读屏幕上的内容。</translation>
    </message>
    <message>
        <source>The recording is too short to hold any speech.</source>
        <translation>录音太短，没有录到说话声。</translation>
    </message>
    <message>
        <source>There is no recording at {}.</source>
        <translation>找不到录音 {}。</translation>
    </message>
    <message>
        <source>{} is not audio that can be opened, or is damaged. Use WAV, FLAC, Ogg, Opus, MP3 or M4A.</source>
        <translation>{} 不是能打开的音频，或已损坏。请使用 WAV、FLAC、Ogg、Opus、MP3 或 M4A。</translation>
    </message>
    <message>
        <source>There is nothing to read. Type Chinese characters or pinyin.</source>
        <translation>没有可读的内容。请输入汉字或拼音。</translation>
    </message>
    <message>
        <source>The pinyin has no tones. Write them as marks or numbers: nǐ hǎo, or ni3 hao3.</source>
        <translation>拼音没有声调。请用调号或数字标出：nǐ hǎo 或 ni3 hao3。</translation>
    </message>
    <message>
        <source>{}, syllable {}, is not in the dictionary. Give the pinyin.</source>
        <translation>词典里没有“{}”（第 {} 个音节）。请给出拼音。</translation>
    </message>
    <message>
        <source>“{}” is not one syllable of pinyin.</source>
        <translation>“{}”不是一个拼音音节。</translation>
    </message>
    <message>
        <source>“{}” at syllable {} is not pinyin. Check its spelling.</source>
        <translation>“{}”（第 {} 个音节）不是拼音。请检查拼写。</translation>
    </message>
    <message>
        <source>The text has {} syllables and the pinyin has {}. They part at syllable {}, where {} has “{}”.</source>
        <translation>汉字有 {} 个音节，拼音有 {} 个。从第 {} 个音节起对不上：“{}”标成了“{}”。</translation>
    </message>
    <message>
        <source>The text has {} syllables and the pinyin has {}. {}, syllable {}, has no pinyin.</source>
        <translation>汉字有 {} 个音节，拼音有 {} 个。“{}”（第 {} 个音节）没有拼音。</translation>
    </message>
    <message>
        <source>The text has {} syllables and the pinyin has {}. “{}”, syllable {}, has no character.</source>
        <translation>汉字有 {} 个音节，拼音有 {} 个。“{}”（第 {} 个音节）没有汉字。</translation>
    </message>
    <message>
        <source>{} has no prompts. Each needs Chinese characters, or pinyin with tones.</source>
        <translation>{} 里没有题目。每道题都要有汉字，或带声调的拼音。</translation>
    </message>
    <message>
        <source>{} is already in this lesson.</source>
        <translation>这一课里已经有“{}”了。</translation>
    </message>
    <message>
        <source>A lesson needs a name.</source>
        <translation>请给课文起个名字。</translation>
    </message>
    <message>
        <source>There is already a lesson called “{}”.</source>
        <translation>已经有一课叫“{}”了。</translation>
    </message>
    <message>
        <source>{} is damaged, or is not a file of {}. It was left as it is.</source>
        <translation>{} 已损坏，或不是 {} 文件。该文件未作改动。</translation>
    </message>
    <message>
        <source>The disk that holds {} is full or failing. Free some space, and try again. Nothing saved earlier was lost.</source>
        <translation>{} 所在的磁盘已满或出了故障。请腾出空间后重试。以前保存的内容没有丢失。</translation>
    </message>
    <message>
        <source>Recording and playback need the PortAudio library, which is not installed (on Debian: libportaudio2). You can still open a recording from a file.</source>
        <translation>录音和播放需要 PortAudio 库，但它尚未安装（Debian 上是 libportaudio2）。你仍然可以打开录音文件。</translation>
    </message>
    <message>
        <source>No microphone is working. Plug one in and try again, or open a recording from a file.</source>
        <translation>没有可用的麦克风。请插上麦克风后重试，或打开录音文件。</translation>
    </message>
    <message>
        <source>No speakers or headphones were found, so nothing can be played.</source>
        <translation>找不到扬声器或耳机，无法播放。</translation>
    </message>
    <message>
        <source>The microphone gave no sound. Check that it is not muted, and that Zhengyin may use it.</source>
        <translation>麦克风没有声音。请确认它没有静音，并且允许正音使用。</translation>
    </message>
    <message>
        <source>The computer was too busy and lost part of the recording. Please say it again.</source>
        <translation>电脑太忙，丢失了一段录音。请再读一遍。</translation>
    </message>
    <message>
        <source>There is no model voice for this prompt, and this computer has no Mandarin voice. A teacher can record it on the Lessons page.</source>
        <translation>这道题没有示范读音，这台电脑也没有普通话语音。老师可以在“课文管理”页录制。</translation>
    </message>
    <message>
        <source>There is no model voice for this prompt, and this computer&apos;s Mandarin voice does not say it well enough to copy. A teacher can record it on the Lessons page.</source>
        <translation>这道题没有示范读音，这台电脑的普通话语音又读得不够准，不宜模仿。老师可以在“课文管理”页录制。</translation>
    </message>
    <message>
        <source>That syllable cannot be found in the model voice. Listen to the whole prompt.</source>
        <translation>在示范读音里找不到这个音节。请听整道题。</translation>
    </message>
    <message>
        <source>The speakers were still playing. Wait until they have stopped, and say it again.</source>
        <translation>刚才扬声器还在播放。请等它停下后再读一遍。</translation>
    </message>
    <message>
        <source>Something went wrong: {}</source>
        <translation>出错了：{}</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>汉字</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读音</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>释义</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>Prompts to import: {}.</source>
        <translation>将导入 {} 题。</translation>
    </message>
    <message>
        <source>Rows that cannot be read and will be skipped, listed first: {}.</source>
        <translation>有 {} 行无法读取，将被跳过，已列在最前面。</translation>
    </message>
    <message>
        <source>Lesson name</source>
        <translation>课文名称</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>A lesson of the same name is added to, with no duplicates.</source>
        <translation>如有同名课文，将并入其中，不会重复。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>各行</translation>
    </message>
    <message>
        <source>Check before importing</source>
        <translation>导入前请核对</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Import a lesson</source>
        <translation>导入课文</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的词表</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a word list first.</source>
        <translation>没有可粘贴的内容。请先复制词表。</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>正在读取词表…</translation>
    </message>
    <message>
        <source>Imported. New prompts: {}. Updated: {}.</source>
        <translation>已导入。新增 {} 题，更新 {} 题。</translation>
    </message>
</context>
<context>
    <name>LessonsPage</name>
    <message>
        <source>Lessons</source>
        <translation>课文管理</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课文</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Import file…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Drop a word list anywhere on this window: CSV, Excel, text, Pleco or Anki.</source>
        <translation>可把词表拖到窗口的任意位置：CSV、Excel、文本、Pleco 或 Anki。</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Rename lesson</source>
        <translation>重命名课文</translation>
    </message>
    <message>
        <source>Lesson name:</source>
        <translation>课文名称：</translation>
    </message>
    <message>
        <source>Undo all your changes to “{}”?</source>
        <translation>要撤销对“{}”的全部修改吗？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Delete “{}” and all its prompts?</source>
        <translation>要删除“{}”及其全部题目吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Saved as {}. Import that file on the other computer.</source>
        <translation>已保存为 {}。请在另一台电脑上导入这个文件。</translation>
    </message>
    <message>
        <source>Export lesson</source>
        <translation>导出课文</translation>
    </message>
</context>
<context>
    <name>ListeningView</name>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Hear it again</source>
        <translation>再听一遍</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Listening drill</source>
        <translation>听辨练习</translation>
    </message>
    <message>
        <source>Choosing a pair…</source>
        <translation>正在选题…</translation>
    </message>
    <message>
        <source>Which one did you hear?</source>
        <translation>你听到的是哪一个？</translation>
    </message>
    <message>
        <source>Click it, or press 1 or 2.</source>
        <translation>点击它，或按 1、2 键。</translation>
    </message>
    <message>
        <source>No pair of prompts has a model voice. A teacher can record them on the Lessons page.</source>
        <translation>还没有哪一对题目有示范读音。老师可以在“课文管理”页录制。</translation>
    </message>
    <message>
        <source>There is nothing to listen to</source>
        <translation>没有可听的内容</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答对了</translation>
    </message>
    <message>
        <source>It was the other one</source>
        <translation>是另一个</translation>
    </message>
    <message>
        <source>Click either one to hear it.</source>
        <translation>点击任意一个即可试听。</translation>
    </message>
    <message>
        <source>{} of {} right</source>
        <translation>答对 {} / {}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Practise</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课文管理</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Zhengyin 正音</source>
        <translation>正音 Zhengyin</translation>
    </message>
</context>
<context>
    <name>MarkView</name>
    <message>
        <source>Mark</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The percentage of initials, finals and tones that were good, a doubtful one counting half</source>
        <translation>声母、韵母和声调中正确的百分比，存疑的算一半</translation>
    </message>
    <message>
        <source>Sounds {}</source>
        <translation>声韵 {}</translation>
    </message>
    <message>
        <source>Tones {}</source>
        <translation>声调 {}</translation>
    </message>
    <message>
        <source>Slow pace</source>
        <translation>语速偏慢</translation>
    </message>
    <message>
        <source>Steady pace</source>
        <translation>语速适中</translation>
    </message>
    <message>
        <source>Fast pace</source>
        <translation>语速偏快</translation>
    </message>
</context>
<context>
    <name>MasteryChart</name>
    <message>
        <source>{level}: {percent} % good lately. Tries: {tries}</source>
        <translation>{level}：近期正确率 {percent}%，共练 {tries} 次</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>PartButton</name>
    <message>
        <source>Hear this syllable</source>
        <translation>听这个音节</translation>
    </message>
</context>
<context>
    <name>PartDetail</name>
    <message>
        <source>Model</source>
        <translation>示范</translation>
    </message>
    <message>
        <source>Hear the model say this syllable</source>
        <translation>听这个音节的示范读音</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Hear how you said this syllable</source>
        <translation>听自己读的这个音节</translation>
    </message>
    <message>
        <source>Retry this word</source>
        <translation>单练这个词</translation>
    </message>
    <message>
        <source>{part} of {syllable}: {verdict}</source>
        <translation>{syllable} 的{part}：{verdict}</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Expected {} · heard {} · score {}</source>
        <translation>应读 {} · 听到 {} · 分数 {}</translation>
    </message>
</context>
<context>
    <name>PitchPanel</name>
    <message>
        <source>Your pitch against the target, from low (1) to high (5)</source>
        <translation>你的音高与目标的对比，从低（1）到高（5）</translation>
    </message>
    <message>
        <source>Your pitch</source>
        <translation>你的音高</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Type any prompt, in characters or pinyin</source>
        <translation>输入任意汉字或拼音</translation>
    </message>
    <message>
        <source>Your own prompt</source>
        <translation>自选题目</translation>
    </message>
    <message>
        <source>Open recording…</source>
        <translation>打开录音…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Opening the lessons…</source>
        <translation>正在打开课文…</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>练这个</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课文</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>选择课文</translation>
    </message>
    <message>
        <source>One word on its own</source>
        <translation>单练一个词</translation>
    </message>
    <message>
        <source>Back to the sentence</source>
        <translation>回到句子</translation>
    </message>
    <message>
        <source>Another reading</source>
        <translation>其他读音</translation>
    </message>
    <message>
        <source>One syllable, such as háng or hang2:</source>
        <translation>一个音节，如 háng 或 hang2：</translation>
    </message>
    <message>
        <source>Recording stops by itself when you have finished.</source>
        <translation>读完后录音会自动停止。</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>正在听…</translation>
    </message>
    <message>
        <source>Open a recording of this prompt</source>
        <translation>打开这道题的录音</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录音</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Marks by day</source>
        <translation>每日得分</translation>
    </message>
    <message>
        <source>Tone pairs</source>
        <translation>双音节声调</translation>
    </message>
    <message>
        <source>Pinyin chart</source>
        <translation>拼音表</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Past attempts</source>
        <translation>练习记录</translation>
    </message>
    <message>
        <source>Open and replay</source>
        <translation>打开并回放</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声韵</translation>
    </message>
    <message>
        <source>Tones</source>
        <translation>声调</translation>
    </message>
    <message>
        <source>The first syllable is down the side, and the second across the top.</source>
        <translation>左侧是第一个音节，上方是第二个音节。</translation>
    </message>
    <message>
        <source>Each syllable by its initial and final, whatever its tone.</source>
        <translation>各音节的声母和韵母，不计声调。</translation>
    </message>
    <message>
        <source>Nothing yet: read a prompt on the Practise page.</source>
        <translation>还没有记录。请到“朗读”页读一道题。</translation>
    </message>
    <message>
        <source>Attempts: {}</source>
        <translation>共练习 {} 次</translation>
    </message>
    <message>
        <source>Your attempt of {}</source>
        <translation>{} 的练习</translation>
    </message>
    <message>
        <source>{}: its recording is no longer kept</source>
        <translation>{}：录音已不再保留</translation>
    </message>
    <message>
        <source>Back to progress</source>
        <translation>回到进度</translation>
    </message>
</context>
<context>
    <name>PromptPicker</name>
    <message>
        <source>Choose a lesson</source>
        <translation>选择课文</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Best mark</source>
        <translation>最高分</translation>
    </message>
</context>
<context>
    <name>ReadingMenu</name>
    <message>
        <source>Hear this syllable</source>
        <translation>听这个音节</translation>
    </message>
    <message>
        <source>Another reading…</source>
        <translation>其他读音…</translation>
    </message>
    <message>
        <source>Undo the changes to this prompt</source>
        <translation>撤销对这道题的修改</translation>
    </message>
</context>
<context>
    <name>RecordBar</name>
    <message>
        <source>Space bar</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>麦克风音量</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Starting microphone…</source>
        <translation>正在启动麦克风…</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>正在录音…</translation>
    </message>
    <message>
        <source>No microphone</source>
        <translation>没有麦克风</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>My voice</source>
        <translation>我的录音</translation>
    </message>
    <message>
        <source>With right tones</source>
        <translation>纠正声调后</translation>
    </message>
    <message>
        <source>My voice with the right tones</source>
        <translation>我的声音，声调已纠正</translation>
    </message>
    <message>
        <source>That could not be scored</source>
        <translation>无法评分</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Nothing leaves this computer. Your attempts and their recordings, lessons and settings are in:</source>
        <translation>任何数据都不会离开这台电脑。练习记录及录音、课文和设置保存在：</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>汉字</translation>
    </message>
    <message>
        <source>As the lesson has them</source>
        <translation>与课文一致</translation>
    </message>
    <message>
        <source>Simplified</source>
        <translation>简体</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>繁体</translation>
    </message>
    <message>
        <source>Pinyin</source>
        <translation>拼音</translation>
    </message>
    <message>
        <source>Always shown</source>
        <translation>始终显示</translation>
    </message>
    <message>
        <source>Hidden until I have spoken</source>
        <translation>读完后再显示</translation>
    </message>
    <message>
        <source>Standard of pronunciation</source>
        <translation>发音标准</translation>
    </message>
    <message>
        <source>Mainland (Putonghua)</source>
        <translation>大陆（普通话）</translation>
    </message>
    <message>
        <source>Taiwan (Guoyu)</source>
        <translation>台湾（国语）</translation>
    </message>
    <message>
        <source>The Taiwan standard shows zhuyin, and reads 垃圾 as lè sè, not lā jī. Pinyin that a lesson gives is kept under either standard.</source>
        <translation>台湾标准显示注音符号，“垃圾”读 lè sè，不读 lā jī。课文自带的拼音在两种标准下都不变。</translation>
    </message>
</context>
<context>
    <name>SideBar</name>
    <message>
        <source>Zhengyin Mandarin tutor</source>
        <translation>普通话发音辅导</translation>
    </message>
</context>
<context>
    <name>SpeakingDrills</name>
    <message>
        <source>Placement check: {} of {}</source>
        <translation>摸底测试：{} / {}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>See my weak sounds</source>
        <translation>查看我的薄弱音</translation>
    </message>
    <message>
        <source>Looking for weak sounds</source>
        <translation>正在查找薄弱音</translation>
    </message>
    <message>
        <source>Weak sound: {}</source>
        <translation>薄弱音：{}</translation>
    </message>
    <message>
        <source>Review: {}</source>
        <translation>复习：{}</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Previous prompt</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>听示范</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>慢速</translation>
    </message>
</context>
<context>
    <name>StrictnessControl</name>
    <message>
        <source>Strictness</source>
        <translation>严格程度</translation>
    </message>
    <message>
        <source>Set by your teacher: {}</source>
        <translation>老师已设为：{}</translation>
    </message>
    <message>
        <source>Strictness: {}</source>
        <translation>严格程度：{}</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Add prompts on the Lessons page, or type one above.</source>
        <translation>请在“课文管理”页添加题目，或在上方输入。</translation>
    </message>
    <message>
        <source>There is nothing to read here</source>
        <translation>这里没有可读的内容</translation>
    </message>
    <message>
        <source>Listen first if you like. Then press Record or the space bar.</source>
        <translation>可以先听示范，再按“录音”或空格键。</translation>
    </message>
    <message>
        <source>New here? The placement check, under Drills, finds the sounds to work on.</source>
        <translation>第一次用？“专项练习”里的摸底测试能找出需要多练的音。</translation>
    </message>
    <message>
        <source>Read it aloud</source>
        <translation>请朗读</translation>
    </message>
    <message>
        <source>Left out: {}.</source>
        <translation>漏读：{}。</translation>
    </message>
    <message>
        <source>{:.1f} s of extra speech was not scored.</source>
        <translation>另有 {:.1f} 秒多余的话，未计分。</translation>
    </message>
    <message>
        <source>Well done: every part is good</source>
        <translation>很好，全部正确</translation>
    </message>
</context>
<context>
    <name>SyllableFace</name>
    <message>
        <source>Click to hear it, or to change its reading</source>
        <translation>点击可试听或更改读音</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{} (changed)</source>
        <translation>{}（已修改）</translation>
    </message>
</context>
<context>
    <name>VoiceBar</name>
    <message>
        <source>Listen</source>
        <translation>听示范</translation>
    </message>
    <message>
        <source>Record my own</source>
        <translation>自己录制</translation>
    </message>
    <message>
        <source>Remove mine</source>
        <translation>删除我的录音</translation>
    </message>
    <message>
        <source>Select a prompt to hear or record its model voice.</source>
        <translation>选择一道题，即可试听或录制示范读音。</translation>
    </message>
    <message>
        <source>Read the prompt aloud…</source>
        <translation>请朗读这道题…</translation>
    </message>
    <message>
        <source>Model voice: your own recording</source>
        <translation>示范读音：你自己的录音</translation>
    </message>
    <message>
        <source>Model voice: built in, synthetic</source>
        <translation>示范读音：内置的合成语音</translation>
    </message>
    <message>
        <source>Model voice: none recorded</source>
        <translation>示范读音：尚未录制</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Initial</source>
        <translation>声母</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>韵母</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>声调</translation>
    </message>
    <message>
        <source>1st tone</source>
        <translation>一声</translation>
    </message>
    <message>
        <source>2nd tone</source>
        <translation>二声</translation>
    </message>
    <message>
        <source>3rd tone</source>
        <translation>三声</translation>
    </message>
    <message>
        <source>4th tone</source>
        <translation>四声</translation>
    </message>
    <message>
        <source>neutral tone</source>
        <translation>轻声</translation>
    </message>
    <message>
        <source>good</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>漏读</translation>
    </message>
    <message>
        <source>no initial</source>
        <translation>零声母</translation>
    </message>
    <message>
        <source>Lenient</source>
        <translation>宽松</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>严格</translation>
    </message>
    <message>
        <source>Exacting</source>
        <translation>极严</translation>
    </message>
</context>
</TS>
