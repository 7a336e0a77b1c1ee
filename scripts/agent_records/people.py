"""The names of patients and doctors in each country."""

# ruff: noqa: E501

from .terms import Text

FAMILY = (
    "Albrecht Brandt Claußen Dietrich Engel Falk Götz Hartmann Imhof Jäger Kessler Lorenz Meier Neumann Ostermann Pohl Quandt Reuter Seidel Thiele Ullrich Vogt Wendt Yilmaz Ziegler Arndt Böhm Nowak Ebert Fuchs Graf Haas Kuhn Lenz Maier Roth",
    "Abbott Barlow Chadwick Dawson Ellis Fletcher Gibbs Hartley Ingram Jarvis Kendall Lowe Clark Norris O'Neill Patel Quinn Rhodes Sutton Thorpe Underwood Vaughan Walsh Yates Ahmed Archer Booth Nowak Evans Frost Grant Hale Kirby Lucas Clarke Rowe",
    "王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 高 林 罗 郑 梁 谢 宋 唐 许 韩 冯 邓 曹 彭 曾 肖 田 董 袁",
)
GIVEN = {
    "female": (
        "Ingrid Helga Renate Monika Ursula Karin Brigitte Gisela Petra Sabine Elke Christa",
        "Margaret Susan Patricia Linda Janet Carol Maureen Sheila Helen Pauline Joyce Brenda",
        "秀英 桂兰 玉梅 淑珍 丽华 凤霞 春燕 慧敏 月娥 素芬 美玲 小红",
    ),
    "male": (
        "Werner Klaus Dieter Jürgen Horst Manfred Uwe Günter Bernd Rainer Helmut Norbert",
        "David Peter Alan Brian Keith Graham Colin Roger Terence Stephen Derek Martin",
        "建国 志强 德明 永福 国华 文斌 金海 卫东 振宇 树林 学军 宝山",
    ),
}
# The first three work on the wards. The others are called in, and have one order each.
DOCTORS: list[tuple[Text, Text]] = [
    (("Sommer", "Whitfield", "沈"), ("Julia", "Emma", "嘉宁")),
    (("Krüger", "Okafor", "陆"), ("Jan", "James", "浩然")),
    (("Aydin", "Sharma", "姚"), ("Selin", "Priya", "雪晴")),
    (("Lindqvist", "Pemberton", "欧阳"), ("Nils", "Oliver", "峰")),
    (("Rehberg", "Galloway", "裴"), ("Anke", "Fiona", "晓岚")),
]


def patient_name(number: int, sex: str, language: int) -> tuple[str, str]:
    """Return a family and a given name. Family names recur, but never with the same given name."""
    families, given = FAMILY[language].split(), GIVEN[sex][language].split()
    turn, place = divmod(number, len(families))
    return families[place], given[(place // 2 + 5 * turn) % len(given)]


def full_name(family: str, given: str, language: int) -> str:
    return family + given if language == 2 else f"{given} {family}"
