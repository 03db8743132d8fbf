<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AssignmentsTab</name>
    <message>
        <source>Lesson</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>Due on</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>已布置</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Who has done them</source>
        <translation>完成情况</translation>
    </message>
    <message>
        <source>Prompts attempted, and the mean of their best marks.</source>
        <translation>已练的题数，以及各题最高分的平均分。</translation>
    </message>
    <message>
        <source>Assign to this class</source>
        <translation>布置给本班</translation>
    </message>
    <message>
        <source>Assign to everyone</source>
        <translation>布置给所有人</translation>
    </message>
    <message>
        <source>Not assigned to this learner</source>
        <translation>未布置给这位学生</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>{} of {} · mark {}</source>
        <translation>{} / {} · {} 分</translation>
    </message>
    <message>
        <source>Assigned. The kiosks get it with your next class file.</source>
        <translation>已布置。下次的班级文件会把它带到各练习机。</translation>
    </message>
    <message>
        <source>Withdrawn. The attempts are kept.</source>
        <translation>已撤回。练习记录仍然保留。</translation>
    </message>
</context>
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
    <name>ClassPage</name>
    <message>
        <source>Class view</source>
        <translation>班级概况</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>布置作业</translation>
    </message>
    <message>
        <source>Strictness</source>
        <translation>严格程度</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有班级</translation>
    </message>
</context>
<context>
    <name>ComputerTab</name>
    <message>
        <source>Start the kiosk</source>
        <translation>启动练习机模式</translation>
    </message>
    <message>
        <source>Set the teacher&apos;s PIN…</source>
        <translation>设置教师密码…</translation>
    </message>
    <message>
        <source>Idle minutes before signing out</source>
        <translation>闲置几分钟后退出登录</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Megabytes</source>
        <translation>容量（MB）</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>练习机</translation>
    </message>
    <message>
        <source>The kiosk fills the screen, and learners choose their name and practise. Files, settings, this page and quitting need the teacher&apos;s PIN, which is set on each computer.</source>
        <translation>练习机模式占满屏幕，学生选择自己的名字即可练习。打开文件、设置、本页和退出程序都需要教师密码，每台电脑分别设置。</translation>
    </message>
    <message>
        <source>How long recordings are kept</source>
        <translation>录音保留多久</translation>
    </message>
    <message>
        <source>Past either limit, the oldest recordings are deleted. Scores are always kept, and so is every recording that you have judged.</source>
        <translation>超过任一限制时，最早的录音会被删除。分数始终保留，您评判过的录音也始终保留。</translation>
    </message>
    <message>
        <source>Change the teacher&apos;s PIN…</source>
        <translation>更改教师密码…</translation>
    </message>
    <message>
        <source>Recordings now take {:,.1f} MB</source>
        <translation>录音现占用 {:,.1f} MB</translation>
    </message>
    <message>
        <source>Choose the teacher&apos;s PIN</source>
        <translation>设置教师密码</translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN is set.</source>
        <translation>教师密码已设置。</translation>
    </message>
    <message>
        <source>Saved. Recordings deleted: {}.</source>
        <translation>已保存。删除的录音：{}。</translation>
    </message>
    <message>
        <source>Recordings past the new limits will be deleted now. It cannot be undone.</source>
        <translation>超过新限制的录音将立即删除，且无法恢复。</translation>
    </message>
</context>
<context>
    <name>CoursePage</name>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Assigned to you</source>
        <translation>你的作业</translation>
    </message>
    <message>
        <source>Read every prompt at least once</source>
        <translation>每题至少读一遍</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
    <message>
        <source>{} · due {}</source>
        <translation>{} · {} 截止</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>老师的课</translation>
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
    <name>DeviceChooser</name>
    <message>
        <source>Microphone</source>
        <translation>麦克风</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>扬声器</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>“{}” is unplugged or will not start, so the system&apos;s default is in use.</source>
        <translation>“{}”没有插上或无法启动，现在使用系统默认设备。</translation>
    </message>
    <message>
        <source>The system&apos;s default</source>
        <translation>系统默认</translation>
    </message>
    <message>
        <source>{} (unplugged)</source>
        <translation>{}（未插上）</translation>
    </message>
</context>
<context>
    <name>Dial</name>
    <message>
        <source>{:,} of {:,} would be marked wrong ({} %)</source>
        <translation>{:,} / {:,} 会被判为错误（{} %）</translation>
    </message>
    <message>
        <source>No attempts to count yet</source>
        <translation>还没有可统计的练习</translation>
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
    <name>FilesTab</name>
    <message>
        <source>Between computers</source>
        <translation>电脑之间</translation>
    </message>
    <message>
        <source>A class file takes the learners, lessons, model recordings and settings to a kiosk. An export brings its attempts back. Opening a file twice, or in any order, does no harm.</source>
        <translation>班级文件把学生名单、课文、示范录音和设置带到练习机，导出文件把练习记录带回来。重复打开或以任何顺序打开都没有关系。</translation>
    </message>
    <message>
        <source>Save class file…</source>
        <translation>保存班级文件…</translation>
    </message>
    <message>
        <source>Export records…</source>
        <translation>导出记录…</translation>
    </message>
    <message>
        <source>Open class file or exports…</source>
        <translation>打开班级文件或导出文件…</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>A report is a page to open in a browser and print. The gradebook opens in Excel.</source>
        <translation>报告可在浏览器中打开和打印。成绩册可用 Excel 打开。</translation>
    </message>
    <message>
        <source>Class report…</source>
        <translation>班级报告…</translation>
    </message>
    <message>
        <source>A report for each learner…</source>
        <translation>每位学生的报告…</translation>
    </message>
    <message>
        <source>Gradebook…</source>
        <translation>成绩册…</translation>
    </message>
    <message>
        <source>Open class file or exports</source>
        <translation>打开班级文件或导出文件</translation>
    </message>
    <message>
        <source>Merging… Files so far: {}</source>
        <translation>正在合并… 已处理文件：{}</translation>
    </message>
    <message>
        <source>Files merged: {}. New attempts: {}. New learners: {}. Lessons: {}. Learners deleted: {}.</source>
        <translation>已合并文件：{}。新增练习：{}。新增学生：{}。课文：{}。删除学生：{}。</translation>
    </message>
    <message>
        <source>Reports saved in {}: {}.</source>
        <translation>已保存到 {} 的报告：{}。</translation>
    </message>
    <message>
        <source>Writing the reports… So far: {}</source>
        <translation>正在生成报告… 已完成：{}</translation>
    </message>
    <message>
        <source>Folder for the reports</source>
        <translation>保存报告的文件夹</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>Not scored</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>录音作业</translation>
    </message>
    <message>
        <source>Score a folder…</source>
        <translation>为文件夹评分…</translation>
    </message>
    <message>
        <source>Drop a folder of recordings on this window. Name each as Anna_你好.m4a, or as Anna_3.m4a for the third prompt of a lesson, or give each learner a folder.</source>
        <translation>把录音文件夹拖到本窗口。文件可命名为 Anna_你好.m4a，或用 Anna_3.m4a 表示某课的第三题，也可以每位学生一个文件夹。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>No lesson: the files&apos; names give the prompts</source>
        <translation>不指定课：题目取自文件名</translation>
    </message>
    <message>
        <source>Which lesson are they of? A name that is new joins the roster.</source>
        <translation>这些录音属于哪一课？新出现的名字会加入名单。</translation>
    </message>
    <message>
        <source>Score the recordings in {}</source>
        <translation>为 {} 中的录音评分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Scoring the homework… Recordings so far: {}</source>
        <translation>正在为作业评分… 已处理录音：{}</translation>
    </message>
    <message>
        <source>Recordings scored and stored: {}. Not scored: {}.</source>
        <translation>已评分并保存的录音：{}。未评分：{}。</translation>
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
    <name>KioskWindow</name>
    <message>
        <source>Quit</source>
        <translation>退出程序</translation>
    </message>
    <message>
        <source>PIN for {}</source>
        <translation>{} 的密码</translation>
    </message>
    <message>
        <source>Teacher&apos;s PIN</source>
        <translation>教师密码</translation>
    </message>
</context>
<context>
    <name>LearnersTab</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Type or paste a list…</source>
        <translation>输入或粘贴名单…</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <translation>导入名单…</translation>
    </message>
    <message>
        <source>Add one…</source>
        <translation>添加一位…</translation>
    </message>
    <message>
        <source>Remove PIN</source>
        <translation>移除密码</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Set PIN…</source>
        <translation>设置密码…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Practise as this learner</source>
        <translation>以这位学生的身份练习</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Learners: {}</source>
        <translation>学生：{}</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>导入学生名单</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>Student number (optional)</source>
        <translation>学号（可不填）</translation>
    </message>
    <message>
        <source>Class (optional)</source>
        <translation>班级（可不填）</translation>
    </message>
    <message>
        <source>New learner</source>
        <translation>新学生</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>PIN for {}</source>
        <translation>{} 的密码</translation>
    </message>
    <message>
        <source>{} now has no PIN.</source>
        <translation>{} 的密码已移除。</translation>
    </message>
    <message>
        <source>Delete {}, with all their attempts and recordings? It cannot be undone, and every computer that opens your next class file deletes them too.</source>
        <translation>要删除 {} 及其全部练习和录音吗？此操作无法撤销，打开下一份班级文件的电脑也会将其删除。</translation>
    </message>
    <message>
        <source>{} was deleted.</source>
        <translation>已删除 {}。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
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
    <name>ListForm</name>
    <message>
        <source>Class, if the list gives none (optional)</source>
        <translation>班级，名单中没有时使用（可不填）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Add learners</source>
        <translation>添加学生</translation>
    </message>
    <message>
        <source>Type a name on each line, or paste rows from a spreadsheet.</source>
        <translation>每行输入一个姓名，或从电子表格粘贴。</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>Learners listed: {}. Those already on the roster are not added again.</source>
        <translation>名单中的学生：{}。已有的学生不会重复添加。</translation>
    </message>
    <message>
        <source>Other lines left out: {}.</source>
        <translation>另有未读入的行：{}。</translation>
    </message>
    <message>
        <source>New learners: {}.</source>
        <translation>新增学生：{}。</translation>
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
        <source>Sign out</source>
        <translation>退出登录</translation>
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
        <source>Class</source>
        <translation>班级</translation>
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
    <name>Messages</name>
    <message>
        <source>The microphone will not start. Check that it is plugged in, that no other program is using it, and that the system&apos;s privacy settings let Zhengyin use it.</source>
        <translation>麦克风无法启动。请检查它是否插好、是否被其他程序占用，以及系统的隐私设置是否允许正音使用麦克风。</translation>
    </message>
    <message>
        <source>The microphone was unplugged or changed while you spoke. Check its plug, and say it again.</source>
        <translation>录音时麦克风被拔出或更换了。请检查插头，然后再说一遍。</translation>
    </message>
    <message>
        <source>The microphone gave no sound. Check that it is not muted, and that the system&apos;s privacy settings let Zhengyin use it. Or choose another in Settings.</source>
        <translation>麦克风没有声音。请检查它是否被静音，以及系统的隐私设置是否允许正音使用麦克风。也可以在“设置”中另选一个。</translation>
    </message>
    <message>
        <source>The microphone was silent for part of the recording. Check its plug and its mute switch, and say it again.</source>
        <translation>麦克风在录音中有一段没有声音。请检查插头和静音开关，然后再说一遍。</translation>
    </message>
    <message>
        <source>No speakers or headphones are working. Plug some in, or choose others in Settings.</source>
        <translation>没有可用的扬声器或耳机。请插上，或在“设置”中另选。</translation>
    </message>
    <message>
        <source>The recording is far too quiet. Move closer to the microphone, or turn up its volume.</source>
        <translation>录音的声音太小。请靠近麦克风，或调高它的音量。</translation>
    </message>
    <message>
        <source>The recording is so loud that it is distorted. Move back from the microphone, or turn down its volume.</source>
        <translation>录音的声音太大，已经失真。请离麦克风远一些，或调低它的音量。</translation>
    </message>
    <message>
        <source>There is too much noise behind the voice. Move closer to the microphone, or find a quieter place.</source>
        <translation>背景噪声太大。请靠近麦克风，或换个安静的地方。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong, and that step was not finished. Try it again. If it keeps happening, run “zhengyin doctor”. The details are in {}.</source>
        <translation>发生了意外错误，这一步没有完成。请再试一次。如果反复出现，请运行“zhengyin doctor”。详情见 {}。</translation>
    </message>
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
        <source>The tuning was made for another version of the model, and is not used. Tune again.</source>
        <translation>这份校准是为另一版本的模型做的，因此未被使用。请重新校准。</translation>
    </message>
    <message>
        <source>Verdicts: {}. Recordings: {}.</source>
        <translation>判定：{} 条。录音：{} 段。</translation>
    </message>
    <message>
        <source>Agreement with you, on recordings held back: {} % before tuning, {} % after.</source>
        <translation>在留出的录音上与您一致的比例：校准前 {}%，校准后 {}%。</translation>
    </message>
    <message>
        <source>The tuning is kept, and applies to new attempts. The kiosks get it with your next class file.</source>
        <translation>校准已保留，将用于今后的练习。下次的班级文件会把它带到各练习机。</translation>
    </message>
    <message>
        <source>That is too few to tune on. Give {} more, each on another recording.</source>
        <translation>判定太少，无法校准。请再给出 {} 条，每条针对不同的录音。</translation>
    </message>
    <message>
        <source>The gain could be chance, so nothing was changed. Give about {} more verdicts.</source>
        <translation>这点改善可能出于偶然，因此未作改动。请再给出约 {} 条判定。</translation>
    </message>
    <message>
        <source>Tuning does not agree with you better, so nothing was changed.</source>
        <translation>校准后并没有与您更一致，因此未作改动。</translation>
    </message>
    <message>
        <source>The verdicts follow no pattern that can be heard, so nothing was changed.</source>
        <translation>从录音中听不出这些判定的规律，因此未作改动。</translation>
    </message>
    <message>
        <source>Tuning would upset too many verdicts that you did not question, so nothing was changed.</source>
        <translation>校准会改变太多您没有异议的判定，因此未作改动。</translation>
    </message>
    <message>
        <source>A lesson needs a name.</source>
        <translation>请给课文起个名字。</translation>
    </message>
    <message>
        <source>A learner needs a name.</source>
        <translation>请填写学生姓名。</translation>
    </message>
    <message>
        <source>A PIN needs at least {} digits or letters.</source>
        <translation>密码至少需要 {} 位数字或字母。</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Try again in {} seconds.</source>
        <translation>密码错误次数过多。请在 {} 秒后重试。</translation>
    </message>
    <message>
        <source>{} cannot be saved: {}. Nothing was changed.</source>
        <translation>无法保存 {}：{}。未做任何更改。</translation>
    </message>
    <message>
        <source>{} is not a Zhengyin export or class file, or is damaged or cut short. Nothing was changed. Export it again, and eject the stick before you pull it out.</source>
        <translation>{} 不是正音的导出文件或班级文件，或者已损坏、不完整。未做任何更改。请重新导出，并在拔出 U 盘前先弹出。</translation>
    </message>
    <message>
        <source>The file&apos;s name does not give the learner and the prompt. Name it as Anna_你好, or choose the lesson and name it as Anna_3 for the third prompt.</source>
        <translation>文件名没有给出学生和题目。请命名为 Anna_你好，或选择一课后用 Anna_3 表示第三题。</translation>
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
        <source>The computer&apos;s sound system does not answer. Restart the computer, and try again.</source>
        <translation>电脑的声音系统没有响应。请重启电脑后再试。</translation>
    </message>
    <message>
        <source>No microphone is working. Plug one in and try again, or open a recording from a file.</source>
        <translation>没有可用的麦克风。请插上麦克风后重试，或打开录音文件。</translation>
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
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Office</name>
    <message>
        <source>Saving {}…</source>
        <translation>正在保存 {}…</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>已保存 {}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>OverviewTab</name>
    <message>
        <source>Sounds shown</source>
        <translation>显示的音</translation>
    </message>
    <message>
        <source>Tones</source>
        <translation>声调</translation>
    </message>
    <message>
        <source>Initials</source>
        <translation>声母</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>韵母</translation>
    </message>
    <message>
        <source>Hardest sounds</source>
        <translation>最难的音</translation>
    </message>
    <message>
        <source>Order of learners</source>
        <translation>学生排序</translation>
    </message>
    <message>
        <source>Lowest mark first</source>
        <translation>低分在前</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按姓名</translation>
    </message>
    <message>
        <source>Wrong tries</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>Said as</source>
        <translation>读成</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Commonest confusions</source>
        <translation>最常见的混淆</translation>
    </message>
    <message>
        <source>Class view</source>
        <translation>班级概况</translation>
    </message>
    <message>
        <source>The share of tries that were wrong. Click a cell to hear them.</source>
        <translation>读错的次数所占的比例。点击格子即可听录音。</translation>
    </message>
    <message>
        <source>Add your learners, assign a lesson, and carry a class file to each kiosk. If this computer is a kiosk, open that file here.</source>
        <translation>添加学生，布置一课，再把班级文件带到每台练习机。如果这台电脑就是练习机，请在这里打开班级文件。</translation>
    </message>
    <message>
        <source>There are no learners yet</source>
        <translation>还没有学生</translation>
    </message>
    <message>
        <source>Add learners</source>
        <translation>添加学生</translation>
    </message>
    <message>
        <source>Open a class file…</source>
        <translation>打开班级文件…</translation>
    </message>
    <message>
        <source>Mean mark</source>
        <translation>平均分</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>{} of {} wrong</source>
        <translation>{} / {} 错误</translation>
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
    <name>Pin</name>
    <message>
        <source>PIN</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>密码不正确。</translation>
    </message>
    <message>
        <source>New PIN: at least 4 digits or letters</source>
        <translation>新密码：至少 4 位数字或字母</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>再输入一遍</translation>
    </message>
    <message>
        <source>Set PIN</source>
        <translation>设置密码</translation>
    </message>
    <message>
        <source>The two PINs differ.</source>
        <translation>两次输入的密码不一致。</translation>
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
    <name>Review</name>
    <message>
        <source>Learner</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>各次练习</translation>
    </message>
    <message>
        <source>Syllable (S)</source>
        <translation>音节 (S)</translation>
    </message>
    <message>
        <source>Whole attempt (A)</source>
        <translation>整段录音 (A)</translation>
    </message>
    <message>
        <source>Undo (0)</source>
        <translation>撤销 (0)</translation>
    </message>
    <message>
        <source>A key gives your verdict and plays the next try. Click any other part to judge it too.</source>
        <translation>按一个键即可给出判定，并播放下一条。点击其他部分也可以评判。</translation>
    </message>
    <message>
        <source>{} (yours)</source>
        <translation>{}（您判的）</translation>
    </message>
    <message>
        <source>There are no tries to judge. Open the kiosks&apos; exports under Files.</source>
        <translation>没有可评判的练习。请先在“文件”里打开各练习机导出的记录。</translation>
    </message>
    <message>
        <source>the recording is no longer kept</source>
        <translation>录音已不再保留</translation>
    </message>
    <message>
        <source>Expected {} · heard {} · score {}: {}</source>
        <translation>应为 {} · 听到 {} · 得分 {}：{}</translation>
    </message>
    <message>
        <source>{} · your verdict: {}</source>
        <translation>{} · 您的判定：{}</translation>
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
        <source>Hide the Class page</source>
        <translation>隐藏班级页</translation>
    </message>
    <message>
        <source>I teach a class…</source>
        <translation>我是老师…</translation>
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
    <name>SignInPage</name>
    <message>
        <source>Find your name or class</source>
        <translation>查找姓名或班级</translation>
    </message>
    <message>
        <source>Choose your name</source>
        <translation>请选择你的名字</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>教师</translation>
    </message>
    <message>
        <source>There is no class here yet. Press Teacher, and open a class file.</source>
        <translation>这里还没有班级。请按“教师”，然后打开班级文件。</translation>
    </message>
    <message>
        <source>Your teacher can hear what you record here.</source>
        <translation>老师可以听到你在这里的录音。</translation>
    </message>
</context>
<context>
    <name>SoundCheck</name>
    <message>
        <source>Microphone level</source>
        <translation>麦克风音量</translation>
    </message>
    <message>
        <source>Say a few words, as loudly as you would read a prompt.</source>
        <translation>请用朗读时的音量说几个字。</translation>
    </message>
    <message>
        <source>The microphone works. If you did not hear yourself, choose other speakers.</source>
        <translation>麦克风工作正常。如果没有听到自己的声音，请另选扬声器。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Test recording</source>
        <translation>试录</translation>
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
    <name>StrictnessTab</name>
    <message>
        <source>Strictness for</source>
        <translation>适用于</translation>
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
        <source>Set tones apart from sounds</source>
        <translation>声调与声母、韵母分开设置</translation>
    </message>
    <message>
        <source>Lock it, so that learners cannot move their own slider</source>
        <translation>锁定，学生不能自行调整</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Remove this setting</source>
        <translation>移除此设置</translation>
    </message>
    <message>
        <source>The counts cover each learner&apos;s last {} attempts. Strictness changes verdicts and marks, past ones too, and never a score or a verdict of yours. A learner&apos;s own setting wins over their class&apos;s.</source>
        <translation>统计的是每位学生最近 {} 次练习。严格程度会改变判定和成绩（包括以往的），但不会改变原始得分和您的判定。学生个人的设置优先于班级的设置。</translation>
    </message>
    <message>
        <source>All of {}</source>
        <translation>{} 全班</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Saved. The kiosks get it with your next class file.</source>
        <translation>已保存。下次的班级文件会把它带到各练习机。</translation>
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
    <name>TuningTab</name>
    <message>
        <source>Tune</source>
        <translation>开始校准</translation>
    </message>
    <message>
        <source>Remove the tuning</source>
        <translation>删除校准</translation>
    </message>
    <message>
        <source>Give your verdicts</source>
        <translation>给出您的判定</translation>
    </message>
    <message>
        <source>The tries that teach the tutor most come first. Judge those where you agree with it too. It needs {} verdicts, and does better with 100 or more.</source>
        <translation>对校准最有帮助的练习排在最前。您同意软件的判定时，也请照样评判。至少需要 {} 条判定，100 条以上效果更好。</translation>
    </message>
    <message>
        <source>Judge tries…</source>
        <translation>评判练习…</translation>
    </message>
    <message>
        <source>Tune the tutor to them</source>
        <translation>按您的判定校准</translation>
    </message>
    <message>
        <source>The tutor learns what you accept and what you do not. It tests itself on recordings that it holds back, and keeps the result only if it agrees with you better. Past scores stay.</source>
        <translation>软件会学习哪些发音您认可、哪些不认可。它留出一部分录音来检验，只有与您更一致时才保留结果。以往的得分不变。</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Recordings judged so far: {}</source>
        <translation>已评判的录音：{}</translation>
    </message>
    <message>
        <source>A tuning is in use.</source>
        <translation>正在使用校准。</translation>
    </message>
    <message>
        <source>The tutor is not tuned.</source>
        <translation>尚未校准。</translation>
    </message>
    <message>
        <source>Most useful first</source>
        <translation>最有帮助的在前</translation>
    </message>
    <message>
        <source>Tuning… Recordings so far: {}</source>
        <translation>正在校准…已处理录音：{}</translation>
    </message>
    <message>
        <source>Recordings that could not be used: {}.</source>
        <translation>无法使用的录音：{}。</translation>
    </message>
    <message>
        <source>Tuning has finished.</source>
        <translation>校准已结束。</translation>
    </message>
    <message>
        <source>Removed. Your next class file removes it from the kiosks.</source>
        <translation>已删除。下次的班级文件会把它从各练习机上删除。</translation>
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
        <source>Neutral</source>
        <translation>轻声</translation>
    </message>
    <message>
        <source>Tone {}</source>
        <translation>{} 声</translation>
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
